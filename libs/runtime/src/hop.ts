import { setTimeout as sleep } from "node:timers/promises";
import { plainError } from "@plancommit/store/database";
import { isLeased, LEASE_MS } from "@plancommit/store/heads";
import {
  type Draft,
  Fault,
  isObservation,
  messageOfError,
  route,
  type Stage,
  type Step,
  type StepContext,
  type Task,
} from "@plancommit/task";
import type { Core } from "./core.ts";
import { giveUpOn, MAX_FAILURES } from "./decide.ts";
import { idsOf } from "./outbox.ts";
import { type Span, underSpan } from "./tracing.ts";
import type { Work } from "./work-message.ts";

/** A task in a worker's hands. `seq` follows the worker's appends, so that its lease names the right state. */
export interface Held {
  readonly id: string;
  seq: number;
  /** Set once nobody else was found at it. From then on, a lease on it may be this worker's own. */
  isOwn?: true;
}

const OUTAGE_RETRY_MS = 500;

/**
 * The hop that every service makes: decide the next events, append them, and go on for as long as this service is
 * next. It resolves to the publishing that is left to do, so that the task can be let go of before it comes back.
 */
export async function hop(core: Core, stage: Stage, step: Step, work: Work, held: Held): Promise<() => Promise<void>> {
  for (let again = work.again; ; again = true) {
    try {
      return await attempt(core, stage, step, again === work.again ? work : { ...work, again }, held);
    } catch (thrown) {
      const error = plainError(thrown);
      const away = error instanceof Fault && error.code === "database_unavailable";
      if (!away || core.draining.aborted) return () => recover(core, stage, held, error);
      await sleep(OUTAGE_RETRY_MS);
    }
  }
}

async function attempt(core: Core, stage: Stage, step: Step, work: Work, held: Held): Promise<() => Promise<void>> {
  const found = await (work.again ? core.journal.read(work.id) : core.journal.readFrom(work.id, work.seq));
  if (!found) return async () => core.log.warn({ stage }, "a work message names no task");
  const stale = found.seq > work.seq;
  // Whoever moved it on may have died before telling anyone.
  if (!isDue(found, stage))
    return async () => (stale ? core.outbox.forward(found, work.seq, { again: true }) : undefined);
  const mayBeTaken = ((stale || work.again) && !held.isOwn) || route(found)?.after === "lease";
  if (mayBeTaken && (await isLeased(core.database, found.id))) return async () => {};
  held.isOwn = true;

  const attributes = { "plancommit.task.id": found.id, "messaging.system": "nats" };
  const span = core.tracing.start(
    stage,
    `process ${stage}`,
    "consumer",
    underSpan(found.request.traceparent, work.parent),
    attributes,
  );
  try {
    const { task, contested } = await advance(core, stage, step, found, span, held);
    const handover = { parent: span.spanId, again: contested || undefined };
    return async () => (task.seq > work.seq ? core.outbox.forward(task, work.seq, handover) : undefined);
  } catch (error) {
    span.describe({ "error.type": error instanceof Fault ? error.code : "_OTHER" });
    throw error;
  } finally {
    span.end();
  }
}

async function advance(core: Core, stage: Stage, step: Step, from: Task, span: Span, held: Held) {
  const { journal, outbox } = core;
  let task = from;
  let contested = false;
  held.seq = task.seq;

  /** On losing the fence it folds again, and appends once more what it saw happen. */
  async function append(drafts: readonly Draft[]): Promise<boolean> {
    const appended = await journal.append(task, drafts, { service: stage, at: Date.now(), spanId: span.spanId }, true);
    if (appended.turn) void outbox.passTurn(appended);
    task = appended.won ? appended.task : await readPatiently(core, task);
    held.seq = task.seq;
    if (appended.won) return true;
    contested = true;
    const observed = task.erased ? [] : drafts.filter(isObservation);
    if (observed.length > 0) await append(observed);
    return false;
  }

  const context: StepContext = {
    draining: core.draining,
    now: Date.now,
    async claim(draft) {
      const began = Date.now();
      if (!(await append([draft]))) return false;
      // If the claim took long, its lease may have lapsed and somebody else may have settled the call.
      return Date.now() - began < LEASE_MS / 2 || (await readPatiently(core, task)).seq === task.seq;
    },
    async trace(name, attributes, call) {
      const child = core.tracing.start(stage, name, "client", span.traceparent, attributes);
      try {
        return await call(child);
      } finally {
        child.end();
      }
    },
  };

  do {
    const { seq } = task;
    const decision = await step(task, context);
    if ("deferMs" in decision)
      await journal.postpone({ id: task.id, seq: task.seq, delayMs: decision.deferMs, failed: false });
    else if (decision.length > 0) await append(decision);
    if ("deferMs" in decision || (decision.length === 0 && task.seq === seq)) break;
    // A claim that is still unanswered here is another worker's, and a turn is announced by a message of its own.
  } while (route(task)?.after === "nothing" && route(task)?.stage === stage && !core.draining.aborted);
  return { task, contested };
}

function isDue(task: Task, stage: Stage): boolean {
  const next = route(task);
  return next?.stage === stage && (next.after !== "timer" || next.dueAt <= Date.now());
}

/** A worker that holds a call's outcome must not drop it because Postgres is away. */
async function readPatiently(core: Core, task: Task): Promise<Task> {
  for (;;) {
    try {
      return (await core.journal.read(task.id)) ?? task;
    } catch (error) {
      if (!(error instanceof Fault) || error.code !== "database_unavailable") throw error;
      await sleep(OUTAGE_RETRY_MS);
    }
  }
}

/** A handler's failure is counted against its task alone. A drain, or an event from a newer release, is no failure. */
async function recover(core: Core, stage: Stage, held: Held, error: unknown): Promise<void> {
  const blameless = error instanceof Fault && error.retryable;
  const task = await core.journal.readFrom(held.id, 0).catch(() => undefined);
  const ids = task ? idsOf(task) : { task_id: held.id };
  if (!core.draining.aborted) core.log[blameless ? "warn" : "error"]({ err: error, ...ids, stage }, "a step failed");
  try {
    const failures = await core.journal.postpone({
      id: held.id,
      seq: held.seq,
      delayMs: core.draining.aborted ? 0 : 1000,
      failed: !blameless,
    });
    if (failures >= MAX_FAILURES) await giveUpOn(core, stage, held, messageOfError(error));
  } catch (err) {
    core.log.warn({ err, ...ids, stage }, "left for the sweeper");
  }
}
