import { type Deferral, Fault } from "@plancommit/task";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";

interface Waiter {
  readonly since: number;
  readonly draining: AbortSignal;
  admit(): void;
  reject(fault: Fault): void;
}

const MIN_LINE = 16;
const MIN_DEFER_MS = 100;
const MAX_DEFER_MS = 5000;

/** A tool's limits on concurrency and rate. Calls enter in order, and starts are spaced evenly. */
export class Gate {
  readonly #concurrency: number;
  readonly #spacingMs: number;
  readonly #maxLine: number;
  readonly #watched = new WeakSet<AbortSignal>();
  #line: Waiter[] = [];
  #running = 0;
  #nextStartAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor({ concurrency, rate }: Pick<ToolConfig, "concurrency" | "rate">) {
    this.#concurrency = concurrency;
    this.#spacingMs = rate ? rate.perMs / rate.count : 0;
    // One more round of calls, or a second's worth of the rate.
    this.#maxLine = Math.max(Math.min(concurrency, 1000 / this.#spacingMs), MIN_LINE);
  }

  /** Runs the work once there is room. Whoever would stand in too long a line is told to come back instead. */
  async pass<T>(draining: AbortSignal, work: (waited: boolean) => Promise<T>): Promise<T | Deferral> {
    const [first] = this.#line;
    const waits = first !== undefined || !this.#enter(performance.now());
    if (first && this.#line.length >= this.#maxLine) {
      return { deferMs: Math.round(Math.min(Math.max(performance.now() - first.since, MIN_DEFER_MS), MAX_DEFER_MS)) };
    }
    if (waits) await this.#wait(draining);
    try {
      return await work(waits);
    } finally {
      this.#running--;
      this.#advance();
    }
  }

  #enter(readySince: number): boolean {
    if (this.#running >= this.#concurrency || performance.now() < this.#nextStartAt) return false;
    this.#running++;
    // A timer fires a millisecond or so late, which would otherwise cap a high rate.
    this.#nextStartAt = Math.max(this.#nextStartAt, readySince, performance.now() - 2) + this.#spacingMs;
    return true;
  }

  #wait(draining: AbortSignal): Promise<void> {
    if (!this.#watched.has(draining)) draining.addEventListener("abort", () => this.#dismiss(), { once: true });
    this.#watched.add(draining);
    return new Promise((admit, reject) => {
      this.#line.push({ since: performance.now(), draining, admit, reject });
      if (draining.aborted) this.#dismiss();
      else this.#advance();
    });
  }

  #advance(): void {
    clearTimeout(this.#timer);
    while (this.#line[0] && this.#enter(this.#line[0].since)) this.#line.shift()?.admit();
    if (this.#line.length === 0 || this.#running >= this.#concurrency) return;
    this.#timer = setTimeout(() => this.#advance(), this.#nextStartAt - performance.now());
  }

  #dismiss(): void {
    const leaving = this.#line.filter(({ draining }) => draining.aborted);
    this.#line = this.#line.filter(({ draining }) => !draining.aborted);
    for (const { reject } of leaving) reject(new Fault("shutting_down", "The process is shutting down."));
    this.#advance();
  }
}
