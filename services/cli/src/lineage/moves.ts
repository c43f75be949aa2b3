import type { MemoryRun } from "@plancommit/runtime/memory";
import { answer, Fault, openReview, type Task, type Transition, type Vote, vote } from "@plancommit/task";
import { checkActions } from "@plancommit/workflow/check-actions";
import type { Workflow } from "@plancommit/workflow/workflow";
import type { Move } from "./hearings.ts";

/** Does to a waiting task what a person did, with as many reviewers as it asks for. Gives the reason if it cannot. */
export function play(run: MemoryRun, workflow: Workflow, move: Move): Fault | undefined {
  const waiting = openReview(run.task)?.seq;
  do {
    const transition = transitionOf(run.task, workflow, move);
    if (transition instanceof Fault) return transition;
    run.append(transition);
  } while (openReview(run.task)?.seq === waiting);
  return undefined;
}

function transitionOf(task: Task, workflow: Workflow, move: Move): Transition {
  const review = openReview(task);
  if (!review) return new Fault("not_waiting", `The task is ${task.status}, and waits for no decision.`);
  const requester = { by: task.request.submitter, now: task.updatedAt };
  // No caller's name holds a space, so this is never the submitter.
  const reviewer = { by: `reviewer ${review.approvedBy.length + 1}`, now: task.updatedAt };
  const about: Pick<Vote, "reviewSeq" | "digest"> = { reviewSeq: review.seq, digest: review.digest };
  switch (move.answer) {
    case "yes":
    case "no":
      return review.verdict === "confirm"
        ? answer(task, { answer: move.answer === "yes" ? "confirm" : "decline" }, requester)
        : vote(task, { ...about, decision: move.answer === "yes" ? "approve" : "reject" }, reviewer);
    case "edit": {
      const checked = checkActions(workflow, move.actions);
      if (!checked.ok) return new Fault("plan_invalid", checked.reason);
      return vote(task, { ...about, decision: "edit", actions: checked.value }, reviewer);
    }
    case "choose":
    case "amend":
      return answer(task, move, requester);
  }
}
