import { setTimeout as sleep } from "node:timers/promises";
import { plainError } from "@plancommit/store/database";
import { isLeased } from "@plancommit/store/heads";
import { Fault, messageOfError, route, type Stage, type Step, type Task } from "@plancommit/task";
import type { Core } from "./core.ts";
import { giveUpOn, MAX_FAILURES } from "./decide.ts";
import { idsOf } from "./outbox.ts";
import { type Held, isAway, OUTAGE_RETRY_MS, Visit } from "./visit.ts";
import type { Work } from "./work-message.ts";

/**
 * The hop that every service makes: decide the next events, append them, go on for as long as this service is next,
 * and tell whoever is next then. It never rejects.
 */
export async function hop(core: Core, stage: Stage, step: Step, work: Work, held: Held): Promise<void> {
  for (let again = work.again; ; again = true) {
    let visit: Visit | undefined;
    try {
      const found = await (again ? core.journal.read(work.id) : core.journal.readFrom(work.id, work.seq));
      if (!found || !isDue(found, stage)) return passOn(core, stage, work, held, found);
      const mayBeTaken = ((found.seq > work.seq || again) && !held.isOwn) || route(found)?.after === "lease";
      if (mayBeTaken && (await isLeased(core.database, found.id))) return held.letGo();

      visit = new Visit(core, stage, found, held, work.parent);
      do {
        const { seq } = visit.task;
        const decision = await step(visit.task, visit);
        if ("deferMs" in decision) await visit.postpone(decision.deferMs);
        else if (decision.length > 0) await visit.append(decision);
        if ("deferMs" in decision || (decision.length === 0 && visit.task.seq === seq)) break;
      } while (goesOn(visit.task, stage) && !core.draining.aborted);
      const handover = visit.end();
      held.letGo();
      if (visit.task.seq > work.seq) await core.outbox.forward(visit.task, work.seq, handover);
      return;
    } catch (thrown) {
      const error = plainError(thrown);
      visit?.end(error instanceof Fault ? error.code : "_OTHER");
      if (!isAway(error) || core.draining.aborted) return recover(core, stage, held, error);
      await sleep(OUTAGE_RETRY_MS);
    }
  }
}

function isDue(task: Task, stage: Stage): boolean {
  const next = route(task);
  return next?.stage === stage && (next.after !== "timer" || next.dueAt <= Date.now());
}

/** A claim that is still unanswered here is another worker's, and a turn is announced by a message of its own. */
function goesOn(task: Task, stage: Stage): boolean {
  const next = route(task);
  return next?.stage === stage && next.after === "nothing";
}

/** There is nothing to do here, but whoever moved the task on may have died before telling anyone. */
async function passOn({ log, outbox }: Core, stage: Stage, work: Work, held: Held, task?: Task): Promise<void> {
  held.letGo();
  if (!task) log.warn({ stage }, "a work message names no task");
  else if (task.seq > work.seq) await outbox.forward(task, work.seq, { again: true });
}

/** A handler's failure is counted against its task alone. A drain, or an event from a newer release, is no failure. */
async function recover(core: Core, stage: Stage, held: Held, error: unknown): Promise<void> {
  held.letGo();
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
