import type { Draft } from "./events.ts";
import type { Task } from "./task.ts";

/**
 * A service's part of the hop: the next events, after at most one slow call. It is run again for as long as
 * its service is next. No events means that there is nothing to do until something else wakes the task.
 */
export type Step = (task: Task, context: StepContext) => Promise<readonly Draft[] | Deferral>;

/** Try again later, and record nothing: for a worker that is merely busy. */
export interface Deferral {
  readonly deferMs: number;
}

export type SpanAttributes = Readonly<Record<string, string | number | undefined>>;

export interface CallSpan {
  readonly traceparent: string;
  /** Adds what the call found out. `error.type` marks the span as failed. */
  describe(attributes: SpanAttributes): void;
}

export interface StepContext {
  /** Aborts when the process drains. It ends a wait for capacity, never a call under way. */
  readonly draining: AbortSignal;
  now(): number;
  /** Appends a claim at once. Only on true may the attempt be sent; on false, return no events. */
  claim(draft: Draft<"call.claimed">): Promise<boolean>;
  /** Runs an outgoing call under a span of the task's trace. */
  trace<T>(name: string, attributes: SpanAttributes, call: (span: CallSpan) => Promise<T>): Promise<T>;
}
