import { setTimeout } from "node:timers/promises";

export interface UntilOptions {
  readonly timeoutMs?: number;
  readonly intervalMs?: number;
}

type Falsy = false | 0 | "" | null | undefined;

/** Polls until `probe` gives a truthy value, and returns it. A probe that throws is tried again. */
export async function until<T>(
  probe: () => T | Falsy | Promise<T | Falsy>,
  { timeoutMs = 45_000, intervalMs = 20 }: UntilOptions = {},
): Promise<T> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    let cause: unknown;
    try {
      const value = await probe();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (Date.now() > deadline) throw new Error(`Still not true after ${timeoutMs} ms: ${probe}`, { cause });
    await setTimeout(intervalMs);
  }
}
