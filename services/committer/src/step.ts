import type { Step, Task } from "@plancommit/task";
import { causeOf } from "@plancommit/workflow/evaluate";
import { abort, nextMove, type Writing } from "@plancommit/workflow/next-move";
import { type ActionState, progressOf } from "@plancommit/workflow/progress";
import type { Workflows } from "@plancommit/workflow/workflow";
import { finish } from "./finish.ts";
import { undoNext } from "./undo.ts";
import { createWriter } from "./writing/write-text.ts";

export type Ports = Parameters<typeof createWriter>[0] & { readonly workflows: Workflows };

/** Runs an approved plan's steps in order, then writes the reply. If the task cannot go on, it undoes them. */
export function createStep({ workflows, ...writing }: Ports): Step {
  const write = createWriter(writing);
  return async (task, context) => {
    const workflow = await workflows.get(task.request.version);
    if (task.abort) return [undoNext(workflow, task, task.abort)];
    const actions = progressOf(workflow, task);
    try {
      const move =
        requestedDraft(task, actions) ??
        nextMove(task, actions, task.review?.calls ?? []) ??
        finish(workflow, task, actions);
      return "wording" in move ? await write({ task, workflow, ...move }, context) : move;
    } catch (error) {
      return abort(task, causeOf(error));
    }
  };
}

/** A draft that the reviewer waits for. */
function requestedDraft(task: Task, actions: readonly ActionState[]): Writing | undefined {
  const place = task.texts.find(({ state }) => state === "requested");
  const state =
    place && actions.find(({ index }) => index === place.action)?.steps.find(({ step }) => step.id === place.step);
  if (!place || state?.step.kind !== "model") return undefined;
  return {
    place: { action: place.action, step: place.step },
    wording: state.step.wording,
    scope: state.scope,
    stream: false,
  };
}
