/** What a queue's stream and its consumer say of themselves. */
export interface QueueState {
  /** When the oldest stored message was published, if there is one. */
  readonly oldestAt: number | undefined;
  readonly lastSeq: number;
  /** Every message up to this one has been acknowledged. */
  readonly ackedSeq: number;
  /** The messages that the consumer has yet to deliver, or to hear back about. */
  readonly outstanding: number;
}

/**
 * Gives the time before which no message of a queue is still to be worked on. The oldest stored message alone would
 * not do: after a crash, NATS can keep one for ever that its consumer counts as done.
 */
export function createHorizon(): (queue: QueueState, now: number) => number {
  let clearAt = 0;
  let mark: { readonly at: number; readonly seq: number } | undefined;
  return ({ oldestAt, lastSeq, ackedSeq, outstanding }, now) => {
    if (outstanding === 0) clearAt = now;
    else if (mark && ackedSeq >= mark.seq) clearAt = Math.max(clearAt, mark.at);
    // A stream that has been emptied counts from the start again.
    if (!mark || clearAt >= mark.at || lastSeq < mark.seq) mark = { at: now, seq: lastSeq };
    return Math.min(now, Math.max(clearAt, oldestAt ?? now));
  };
}
