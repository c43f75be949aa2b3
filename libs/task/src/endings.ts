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
  const remaining = remainingEffects(task).map(
    ({ tool, action, step }) => `${tool} (action ${action + 1}, step ${step})`,
  );
  const effects = remaining.length === 0 ? "No effect remains." : `These effects remain: ${remaining.join(", ")}.`;
  return {
    type: "task.failed",
    data: { code, reason: `${/[.!?。]$/.test(reason) ? reason : `${reason}.`} ${effects}` },
  };
}

/** For a task that cannot be worked on. What has run is undone, and what may have is never guessed to have failed. */
export function giveUp(task: Task, cause: Cause): Draft {
  if (!effectsBegun(task)) return fail(task, cause);
  const call = task.calls.find(isOpen);
  if (!call) return task.abort ? fail(task, cause) : { type: "task.aborted", data: cause };
  return {
    type: call.state === "claimed" || call.uncertain ? "call.doubted" : "call.failed",
    data: { call: call.id, ...cause },
  };
}
