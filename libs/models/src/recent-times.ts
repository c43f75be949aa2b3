const WINDOW = 200;
const STRIDE = 20;
const SHORTEST_TIMEOUT_MS = 1000;

/** The latest durations of one kind of call. Those that timed out count too, so the time-out can grow back. */
export class RecentTimes {
  readonly #times: number[] = [];
  #count = 0;
  #p95 = Number.POSITIVE_INFINITY;

  add(ms: number): void {
    this.#times[this.#count++ % WINDOW] = ms;
    if (this.#count % STRIDE !== 0 && ms <= this.#p95) return;
    this.#p95 = this.#times.toSorted((a, b) => a - b)[Math.floor(this.#times.length * 0.95)] ?? this.#p95;
  }

  timeoutMs(factor: number, longestMs: number): number {
    return Math.min(longestMs, Math.max(SHORTEST_TIMEOUT_MS, Math.ceil(this.#p95 * factor)));
  }
}
