import { type Failure, isOutage } from "./failure.ts";

const FAILURES_TO_OPEN = 5;
const PROBE_EVERY_MS = 2000;
const LONGEST_RETRY_AFTER_MS = 300_000;

/**
 * Keeps calls from an endpoint that is down or has asked for a pause. While it is open it lets a probe through
 * every two seconds, even if the last one still hangs, so that no time-out holds up the recovery.
 */
export class Breaker {
  /** No call may begin before this time. */
  readyAt = 0;
  /** Set for as long as the endpoint counts as out. */
  lastFailure: Failure | undefined;
  #failures = 0;
  #pausedUntil = 0;
  readonly #onChange: (open: boolean) => void;

  constructor(onChange: (open: boolean) => void) {
    this.#onChange = onChange;
  }

  began(now: number): void {
    if (this.#isOpen()) this.readyAt = now + PROBE_EVERY_MS;
  }

  /** Any answer but an outage shows that the endpoint is up. */
  ended(failure: Failure | undefined, now: number): void {
    const wasOpen = this.#isOpen();
    if (failure && isOutage(failure)) {
      this.#failures++;
      this.lastFailure = failure;
      const pauseMs = Math.min(failure.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS);
      this.#pausedUntil = Math.max(this.#pausedUntil, now + pauseMs);
    } else {
      this.#failures = 0;
      if (now >= this.#pausedUntil) this.lastFailure = undefined;
    }
    this.readyAt = Math.max(this.#pausedUntil, this.#isOpen() ? now + PROBE_EVERY_MS : 0);
    if (this.#isOpen() !== wasOpen) this.#onChange(!wasOpen);
  }

  #isOpen(): boolean {
    return this.#failures >= FAILURES_TO_OPEN;
  }
}
