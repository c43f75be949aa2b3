import type { CallOptions } from "@plancommit/api/client";
import { useEffect, useState } from "react";

interface Progress<State> {
  readonly data: State | undefined;
  readonly error: Error | null;
  /** The connection broke, and the client is trying to get it back. */
  readonly interrupted: boolean;
}

const NOTHING = { data: undefined, error: null, interrupted: false };

/** Folds a stream into state. It begins again when `open` or `fold` changes, so both must be stable. */
export function useStream<Item, State>(
  open: (options: CallOptions) => AsyncIterable<Item>,
  fold: (state: State | undefined, item: Item) => State,
): Progress<State> & { refetch(): void } {
  const [progress, setProgress] = useState<Progress<State>>(NOTHING);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const left = new AbortController();
    const update = (changes: Partial<Progress<State>>) => {
      if (!left.signal.aborted) setProgress((before) => ({ ...before, ...changes }));
    };
    async function follow(): Promise<void> {
      let data: State | undefined;
      for await (const item of open({ signal: left.signal, onRetry: () => update({ interrupted: true }) })) {
        data = fold(data, item);
        update({ data, interrupted: false });
      }
    }
    update(NOTHING);
    follow().catch((error) => update({ error }));
    return () => left.abort();
  }, [open, fold, attempt]);

  return { ...progress, refetch: () => setAttempt(attempt + 1) };
}
