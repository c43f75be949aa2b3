export interface BatchOptions<Item> {
  readonly maxItems?: number;
  /** With `sizeOf`, a bound on a batch's bytes. A larger item goes alone. */
  readonly maxSize?: number;
  readonly sizeOf?: (item: Item) => number;
  /** Whether a failure has nothing to do with the items. After any other, each item is tried alone. */
  readonly isShared: (error: unknown) => boolean;
}

interface Waiting<Item, Result> {
  readonly item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

let immediate: Promise<void> | undefined;

/**
 * Resolves when the event loop has dealt with the reads that are ready, which gathers everything that they set off. All
 * who wait go on together, so that what they send over one connection leaves in one write.
 */
export function afterReads(): Promise<void> {
  immediate ??= new Promise((resolve) =>
    setImmediate(() => {
      immediate = undefined;
      resolve();
    }),
  );
  return immediate;
}

/**
 * Batches without a timer: one batch is in flight, and whatever arrives meanwhile is the next. `run` gives a result
 * for each item, in order. Items share no fate: one that breaks its batch fails alone.
 */
export function createBatcher<Item, Result>(
  run: (items: Item[]) => Promise<readonly Result[]>,
  { maxItems = 512, maxSize = Infinity, sizeOf = () => 0, isShared }: BatchOptions<Item>,
): (item: Item) => Promise<Result> {
  const queue: Waiting<Item, Result>[] = [];
  let running = false;

  function take(): Waiting<Item, Result>[] {
    let size = 0;
    const full = queue.findIndex(({ item }, index) => {
      size += sizeOf(item);
      return index >= maxItems || (index > 0 && size > maxSize);
    });
    return queue.splice(0, full === -1 ? queue.length : full);
  }

  async function settle(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await run(batch.map(({ item }) => item));
      for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result);
    } catch (error) {
      // Those behind would only wait for the same outage, one batch after another.
      if (isShared(error)) for (const { reject } of [...batch, ...queue.splice(0)]) reject(error);
      else if (batch.length === 1) batch[0]?.reject(error);
      else for (const one of batch) await settle([one]);
    }
  }

  async function drain(): Promise<void> {
    await settle(take());
    running = queue.length > 0;
    if (running) void afterReads().then(drain);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      queue.push({ item, resolve, reject });
      if (!running) void afterReads().then(drain);
      running = true;
    });
}
