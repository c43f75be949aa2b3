import { type Deferral, Fault } from "@plancommit/task";

export interface GateLimits {
  readonly concurrency: number;
  readonly rate?: { readonly count: number; readonly perMs: number } | undefined;
}

interface Waiter {
  readonly since: number;
  readonly draining: AbortSignal;
  /** Nothing lets it in. */
  answer(deferral?: Deferral): void;
  reject(fault: Fault): void;
}

const TRIM_MS = 1000;
/** The line holds as many as it will serve in about this many trims. */
const TRIMS_AHEAD = 5;
const SHORTEST_LINE = 16;
/** Those who are sent away come back no closer together than this, however many they are. */
const RETURN_GAP_MS = 1;

/**
 * A model's or a tool's limits on concurrency and rate. Calls enter in order, and starts are spaced evenly. A line
 * that moves quickly may be of any length. A slow one is kept short, since each waiter holds a worker's place.
 */
export class Gate {
  readonly #concurrency: number;
  readonly #spacingMs: number;
  readonly #watched = new WeakSet<AbortSignal>();
  readonly #line = new Set<Waiter>();
  #longestLine = Infinity;
  #running = 0;
  #enteredSinceTrim = 0;
  #nextStartAt = 0;
  #lastReturnAt = 0;
  #starting: NodeJS.Timeout | undefined;
  #trimming: NodeJS.Timeout | undefined;

  constructor({ concurrency, rate }: GateLimits) {
    this.#concurrency = concurrency;
    this.#spacingMs = rate ? rate.perMs / rate.count : 0;
  }

  /** Runs the work once there is room, or says when to come back. A drain ends the wait with `shutting_down`. */
  async pass<T>(draining: AbortSignal, work: (waited: boolean) => Promise<T>): Promise<T | Deferral> {
    const waits = this.#line.size > 0 || !this.#enter(performance.now());
    const deferral = waits && (await this.#wait(draining));
    if (deferral) return deferral;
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
    this.#enteredSinceTrim++;
    // A timer fires a millisecond or so late, which would otherwise cap a high rate.
    this.#nextStartAt = Math.max(this.#nextStartAt, readySince, performance.now() - 2) + this.#spacingMs;
    return true;
  }

  #wait(draining: AbortSignal): Deferral | Promise<Deferral | undefined> {
    if (this.#line.size >= this.#longestLine) return this.#sendAway();
    if (!this.#watched.has(draining)) draining.addEventListener("abort", () => this.#dismiss(), { once: true });
    this.#watched.add(draining);
    if (!this.#trimming) this.#watchLine();
    return new Promise((answer, reject) => {
      this.#line.add({ since: performance.now(), draining, answer, reject });
      if (draining.aborted) this.#dismiss();
      else this.#advance();
    });
  }

  #advance(): void {
    clearTimeout(this.#starting);
    for (const waiter of this.#line) {
      if (!this.#enter(waiter.since)) break;
      this.#line.delete(waiter);
      waiter.answer();
    }
    // A call that ends makes room by itself, but the rate needs a timer.
    if (this.#line.size === 0 || this.#running >= this.#concurrency) return;
    this.#starting = setTimeout(() => this.#advance(), this.#nextStartAt - performance.now());
  }

  #watchLine(): void {
    this.#enteredSinceTrim = 0;
    this.#trimming = setTimeout(() => this.#trim(), TRIM_MS).unref();
  }

  #trim(): void {
    const oneRound = this.#spacingMs === 0 ? this.#concurrency : 0;
    this.#longestLine = Math.max(SHORTEST_LINE, oneRound, this.#enteredSinceTrim * TRIMS_AHEAD);
    for (const waiter of [...this.#line].slice(this.#longestLine)) {
      this.#line.delete(waiter);
      waiter.answer(this.#sendAway());
    }
    if (this.#line.size > 0) this.#watchLine();
    else [this.#trimming, this.#longestLine] = [undefined, Infinity];
  }

  #sendAway(): Deferral {
    const now = performance.now();
    this.#lastReturnAt = Math.max(now + 2 * TRIM_MS, this.#lastReturnAt + RETURN_GAP_MS);
    return { deferMs: Math.round(this.#lastReturnAt - now) };
  }

  #dismiss(): void {
    for (const waiter of this.#line) {
      if (!waiter.draining.aborted) continue;
      this.#line.delete(waiter);
      waiter.reject(new Fault("shutting_down", "The process is shutting down."));
    }
    this.#advance();
  }
}
