import { setTimeout as sleep } from "node:timers/promises";
import { LEASE_MS } from "@plancommit/store/heads";
import {
  type CallSpan,
  type Draft,
  Fault,
  isObservation,
  type SpanAttributes,
  type Stage,
  type StepContext,
  type Task,
} from "@plancommit/task";
import type { Core } from "./core.ts";
import { type Span, underSpan } from "./tracing.ts";
import type { Work } from "./work-message.ts";

/** A task in a worker's hands. `seq` follows the worker's appends, so that its lease names the right state. */
export interface Held {
  readonly id: string;
  seq: number;
  /** Set once nobody else was found at it. From then on, a lease on it may be this worker's own. */
  isOwn: boolean;
  /** Called before anyone is told of the task, since it may come straight back. */
  letGo(): void;
}

export const OUTAGE_RETRY_MS = 500;

/** A task's stay with one service, under one span. It is the context of each step that runs there. */
export class Visit implements StepContext {
  task: Task;
  readonly draining: AbortSignal;
  readonly now = Date.now;
  readonly #core: Core;
  readonly #stage: Stage;
  readonly #held: Held;
  readonly #span: Span;
  #contested: true | undefined;

  constructor(core: Core, stage: Stage, task: Task, held: Held, parent: string | undefined) {
    this.task = task;
    this.draining = core.draining;
    this.#core = core;
    this.#stage = stage;
    this.#held = held;
    const attributes = { "plancommit.task.id": task.id, "messaging.system": "nats" };
    const traceparent = underSpan(task.request.traceparent, parent);
    this.#span = core.tracing.start(stage, `process ${stage}`, "consumer", traceparent, attributes);
    held.seq = task.seq;
    held.isOwn = true;
  }

  /** Whether it won the fence. On losing it folds again, and appends once more what it saw happen. */
  async append(drafts: readonly Draft[]): Promise<boolean> {
    const stamp = { service: this.#stage, at: Date.now(), spanId: this.#span.spanId };
    const appended = await this.#core.journal.append(this.task, drafts, stamp, true);
    if (appended.turn) void this.#core.outbox.passTurn(appended);
    this.task = appended.won ? appended.task : await this.#readPatiently();
    this.#held.seq = this.task.seq;
    if (appended.won) return true;
    this.#contested = true;
    const observed = this.task.erased ? [] : drafts.filter(isObservation);
    if (observed.length > 0) await this.append(observed);
    return false;
  }

  async claim(draft: Draft<"call.claimed">): Promise<boolean> {
    const began = Date.now();
    if (!(await this.append([draft]))) return false;
    // If the claim took long, its lease may have lapsed and somebody else may have settled the call.
    return Date.now() - began < LEASE_MS / 2 || (await this.#readPatiently()).seq === this.task.seq;
  }

  async trace<T>(name: string, attributes: SpanAttributes, call: (span: CallSpan) => Promise<T>): Promise<T> {
    const span = this.#core.tracing.start(this.#stage, name, "client", this.#span.traceparent, attributes);
    try {
      return await call(span);
    } finally {
      span.end();
    }
  }

  postpone(delayMs: number): Promise<number> {
    return this.#core.journal.postpone({ id: this.task.id, seq: this.task.seq, delayMs, failed: false });
  }

  /** Gives what the next service is to know of this visit. */
  end(errorType?: string): Pick<Work, "parent" | "again"> {
    if (errorType) this.#span.describe({ "error.type": errorType });
    this.#span.end();
    return { parent: this.#span.spanId, again: this.#contested };
  }

  /** A worker that holds a call's outcome must not drop it because Postgres is away. */
  async #readPatiently(): Promise<Task> {
    for (;;) {
      try {
        return (await this.#core.journal.read(this.task.id)) ?? this.task;
      } catch (error) {
        if (!isAway(error)) throw error;
        await sleep(OUTAGE_RETRY_MS);
      }
    }
  }
}

export function isAway(error: unknown): boolean {
  return error instanceof Fault && error.code === "database_unavailable";
}
