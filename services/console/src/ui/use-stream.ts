import type { CallOptions } from "@plancommit/api/client";
import { useEffect, useState, useSyncExternalStore } from "react";

interface Progress<State> {
  readonly data: State | undefined;
  readonly error: Error | null;
  /** The connection broke, and the client is trying to get it back. */
  readonly interrupted: boolean;
}

const NOTHING = { data: undefined, error: null, interrupted: false };

/**
 * Folds a stream into state. It begins again when `open` or `fold` changes, so both must be stable.
 * A hidden tab lets go of its stream, since all tabs share a browser's six connections to the gateway.
 */
export function useStream<Item, State>(
  open: (options: CallOptions) => AsyncIterable<Item>,
  fold: (state: State | undefined, item: Item) => State,
): Progress<State> & { refetch(): void } {
  const [progress, setProgress] = useState<Progress<State> & { readonly of?: unknown }>(NOTHING);
  const [attempt, setAttempt] = useState(0);
  const isHidden = useSyncExternalStore(watchVisibility, () => document.hidden);

  useEffect(() => {
    if (isHidden) return undefined;
    const left = new AbortController();
    const update = (changes: Partial<Progress<State>>) => {
      if (left.signal.aborted) return;
      setProgress((before) => ({ ...(before.of === open ? before : NOTHING), ...changes, of: open }));
    };
    async function follow(): Promise<void> {
      let data: State | undefined;
      for await (const item of open({ signal: left.signal, onRetry: () => update({ interrupted: true }) })) {
        data = fold(data, item);
        update({ data, interrupted: false });
      }
    }
    update({ error: null });
    follow().catch((error) => update({ error, interrupted: false }));
    return () => left.abort();
  }, [open, fold, attempt, isHidden]);

  return { ...(progress.of === open ? progress : NOTHING), refetch: () => setAttempt(attempt + 1) };
}

function watchVisibility(notify: () => void): () => void {
  document.addEventListener("visibilitychange", notify);
  return () => document.removeEventListener("visibilitychange", notify);
}
