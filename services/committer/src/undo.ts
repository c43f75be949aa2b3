import { type Call, type Cause, type Draft, fail, remainingEffects, type Task, undoOf } from "@plancommit/task";
import { causeOf, evaluateAll } from "@plancommit/workflow/evaluate";
import { progressOf } from "@plancommit/workflow/progress";
import type { Workflow } from "@plancommit/workflow/workflow";

/** Requests the undo of the latest effect that has one. When none is left the task fails, and says what remains. */
export function undoNext(workflow: Workflow, task: Task, { code, reason }: Cause): Draft {
  const reasons = [reason];
  for (const done of remainingEffects(task).reverse()) {
    const failed = undoOf(task, done)?.cause;
    try {
      const request = failed ? undefined : undoRequest(workflow, task, done);
      if (request) return request;
      if (failed) reasons.push(`Undoing step ${done.step} failed: ${failed.reason}`);
    } catch (error) {
      reasons.push(`Step ${done.step} could not be undone: ${causeOf(error).reason}`);
    }
  }
  return fail(task, { code, reason: reasons.join(" ") });
}

function undoRequest(
  workflow: Workflow,
  task: Task,
  { round, action, step: id, item, result = null }: Call,
): Draft | undefined {
  const actions = progressOf(workflow, task.rounds[round]?.state ?? task);
  const state = actions.find(({ index }) => index === action)?.steps.find(({ step }) => step.id === id);
  const run = state?.runs?.find((candidate) => candidate.item === item);
  if (state?.step.kind !== "tool" || !state.step.undo || !run) return undefined;
  const { tool, args } = state.step.undo;
  const scope = { ...run.scope, steps: { ...run.scope.steps, [id]: result } };
  return {
    type: "call.requested",
    data: { action, step: id, item, purpose: "undo", round, tool, args: evaluateAll(args, scope) },
  };
}
