import { effectsBegun, isOpen, remainingEffects } from "./calls.ts";
import type { Draft, EventData } from "./events.ts";
import type { Cause } from "./plan.ts";
import type { Task } from "./task.ts";

/** `rejected` promises that nothing happened, so a task with effects is undone and fails instead. */
export function refuse(task: Task, ending: EventData<"task.rejected">): Draft {
  if (!effectsBegun(task)) return { type: "task.rejected", data: ending };
  return { type: "task.aborted", data: { code: ending.code, reason: ending.reason } };
}

export function fail(task: Task, { code, reason }: Cause): Draft {
  const remaining = remainingEffects(task).map(({ tool, step }) => `${tool} (step ${step})`);
  const effects = remaining.length === 0 ? "No effect remains." : `These effects remain: ${remaining.join(", ")}.`;
  return { type: "task.failed", data: { code, reason: `${reason} ${effects}` } };
}

/** Ends a task that cannot be worked on. A call that may have happened is never guessed to have failed. */
export function giveUp(task: Task, cause: Cause): Draft {
  const unsettled = task.calls.find((call) => isOpen(call) && (call.state === "claimed" || call.uncertain));
  return unsettled ? { type: "call.doubted", data: { call: unsettled.id, ...cause } } : fail(task, cause);
}
