import { setTimeout as sleep } from "node:timers/promises";

const FRESH_MS = 250;

/** Remembers what rarely changes but is asked for by every task: the current versions, the pauses, the tokens. */
export function briefly<T>(load: () => Promise<T>): () => Promise<T> {
  let value: Promise<T> | undefined;
  let loadedAt = 0;
  return () => {
    if (!value || performance.now() - loadedAt > FRESH_MS) [value, loadedAt] = [load(), performance.now()];
    return value;
  };
}

/** Whoever changes such a thing waits this out before answering, so that by then every replica sees the change. */
export function untilSeenEverywhere(): Promise<void> {
  return sleep(FRESH_MS + 10);
}
