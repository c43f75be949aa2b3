import type { ModelSettings } from "@plancommit/workflow/operator/models";

/** `full` asks the caller to come back later, so that it does not hold a worker's place meanwhile. */
export type Admission = "entered" | "full" | "draining";

interface Waiter {
  readonly draining: AbortSignal;
  readonly answer: (admission: Admission) => void;
}

const LONGEST_RATE_WAIT_MS = 5000;

/** Admits calls in the order that they came, within a model's limits on concurrency and rate. */
export class Line {
  readonly #limits: Pick<ModelSettings, "concurrency" | "rate">;
  readonly #waiters = new Set<Waiter>();
  readonly #watched = new WeakSet<AbortSignal>();
  /** When the latest calls began, as a ring as long as the rate's count. */
  readonly #starts: number[] = [];
  #started = 0;
  #active = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(limits: Pick<ModelSettings, "concurrency" | "rate">) {
    this.#limits = limits;
  }

  /** Whoever has `entered` must `leave`. */
  enter(draining: AbortSignal): Admission | Promise<Admission> {
    const ahead = this.#waiters.size;
    if (ahead === 0 && this.#take()) return "entered";
    if (draining.aborted) return "draining";
    if (ahead >= Math.max(64, 4 * this.#limits.concurrency) || this.#rateWaitMs(ahead) > LONGEST_RATE_WAIT_MS)
      return "full";
    if (!this.#watched.has(draining)) draining.addEventListener("abort", () => this.#dismiss());
    this.#watched.add(draining);
    return new Promise((answer) => {
      this.#waiters.add({ draining, answer });
      this.#admit();
    });
  }

  leave(): void {
    this.#active--;
    this.#admit();
  }

  #admit(): void {
    for (const waiter of this.#waiters) {
      if (!this.#take()) return void this.#wakeLater();
      this.#waiters.delete(waiter);
      waiter.answer("entered");
    }
  }

  #take(): boolean {
    const { concurrency, rate } = this.#limits;
    if (this.#active >= concurrency || this.#rateWaitMs(0) > 0) return false;
    if (rate) this.#starts[this.#started++ % rate.count] = performance.now();
    this.#active++;
    return true;
  }

  /** A call that ends makes room by itself, but the rate needs a timer. */
  #wakeLater(): void {
    clearTimeout(this.#timer);
    if (this.#active < this.#limits.concurrency)
      this.#timer = setTimeout(() => this.#admit(), Math.ceil(this.#rateWaitMs(0)));
  }

  #rateWaitMs(ahead: number): number {
    const { rate } = this.#limits;
    if (!rate) return 0;
    const startedAt = this.#starts[(this.#started + ahead) % rate.count] ?? Number.NEGATIVE_INFINITY;
    return Math.max(0, startedAt + rate.perMs - performance.now()) + Math.floor(ahead / rate.count) * rate.perMs;
  }

  #dismiss(): void {
    for (const waiter of this.#waiters) {
      if (waiter.draining.aborted && this.#waiters.delete(waiter)) waiter.answer("draining");
    }
    if (this.#waiters.size === 0) clearTimeout(this.#timer);
  }
}
