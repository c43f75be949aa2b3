import { type Failure, tooLarge } from "./failure.ts";

export interface Limits {
  readonly totalMs: number;
  readonly firstTokenMs: number | undefined;
  readonly replyBytes: number;
}

/** Room for a reply's envelope and reasoning, and for what one read of a socket brings. */
const ENVELOPE_BYTES = 256 * 1024;

/** Holds one attempt to its limits of time and size, from the connection to the last byte. */
export class Watch {
  readonly limits: Limits;
  /** Why the attempt was stopped. */
  failure: Failure | undefined;
  firstTokenMs: number | undefined;
  onStop: (() => void) | undefined;
  readonly #began = performance.now();
  readonly #total: NodeJS.Timeout;
  readonly #firstToken: NodeJS.Timeout | undefined;
  #unparsedBytes = 0;

  constructor(limits: Limits) {
    this.limits = limits;
    this.#total = this.#expire(limits.totalMs, "finish");
    this.#firstToken = limits.firstTokenMs === undefined ? undefined : this.#expire(limits.firstTokenMs, "begin");
  }

  received(bytes: number): void {
    this.#unparsedBytes += bytes;
    if (this.#unparsedBytes > 3 * this.limits.replyBytes + ENVELOPE_BYTES) this.stop(tooLarge(this.limits.replyBytes));
  }

  /** A stream's envelopes are many times its text, so only the bytes since its last event are counted. */
  parsedEvent(hasToken: boolean): void {
    this.#unparsedBytes = 0;
    if (!hasToken) return;
    this.firstTokenMs ??= performance.now() - this.#began;
    clearTimeout(this.#firstToken);
  }

  stop(failure: Failure): void {
    this.failure ??= failure;
    this.onStop?.();
  }

  /** Gives the time that the attempt took. */
  end(): number {
    clearTimeout(this.#total);
    clearTimeout(this.#firstToken);
    return performance.now() - this.#began;
  }

  #expire(ms: number, verb: string): NodeJS.Timeout {
    return setTimeout(
      () => this.stop({ code: "model_timeout", what: `did not ${verb} its reply within ${ms} ms` }),
      ms,
    );
  }
}
