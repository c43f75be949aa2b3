import type { CheckedRequestOf } from "@plancommit/api/operations";
import {
  claim,
  Fault,
  judgeSample,
  parseReviewId,
  resolve,
  reviewQueueOf,
  type Task,
  type Vote,
  vote,
} from "@plancommit/task";
import { checkActions } from "@plancommit/workflow/check-actions";
import { checkQueueRight } from "../access/rights.ts";
import { type Command, type Decide, runCommand } from "../command.ts";
import type { Call, Gateway, Handlers } from "../gateway.ts";
import { iso } from "../views/time.ts";

type DecisionHandlers = Handlers<"decideReview" | "claimReview" | "releaseReview" | "judgeSample" | "resolveCall">;

/** What a reviewer may do with an item. */
export function decisionHandlers(gateway: Gateway): DecisionHandlers {
  /** The queue is checked in the very state that is appended to, since an item can be escalated at any moment. */
  const asReviewer = (command: Command, call: Call, transition: Decide) =>
    runCommand(gateway, command, call, async (task, actor) => {
      const drafts = await transition(task, actor);
      if (!(drafts instanceof Fault)) checkQueueRight(call.caller, reviewQueueOf(task));
      return drafts;
    });

  const onReview = (command: Command, call: Call, transition: Decide) =>
    asReviewer({ ...command, id: parseReviewId(command.id).taskId }, call, transition).catch(asMissingReview);

  async function voteOf(
    task: Task,
    { id, decision, digest, actions }: CheckedRequestOf<"decideReview">,
  ): Promise<Vote> {
    const reviewSeq = parseReviewId(id).seq;
    if (decision !== "edit") {
      if (!actions) return { reviewSeq, digest, decision };
      throw new Fault("request_invalid", "`actions` goes only with the decision edit.");
    }
    const checked = checkActions(await gateway.workflows.get(task.request.version), actions ?? []);
    if (!checked.ok) throw new Fault("plan_invalid", checked.reason);
    return { reviewSeq, digest, decision, actions: checked.value };
  }

  const claimUntil = (id: string, until: number, call: Call) =>
    onReview({ id }, call, (task, actor) => claim(task, parseReviewId(id).seq, until, actor));

  return {
    decideReview: (request, call) =>
      onReview(request, call, async (task, actor) => vote(task, await voteOf(task, request), actor)),
    judgeSample: (request, call) => onReview(request, call, (task, actor) => judgeSample(task, request.right, actor)),
    resolveCall: (request, call) => asReviewer(request, call, (task, actor) => resolve(task, request, actor)),

    async claimReview({ id }, call) {
      const until = Date.now() + gateway.operator.gateway.claim_lasts;
      await claimUntil(id, until, call);
      return { by: call.caller.name, until: iso(until) };
    },

    async releaseReview({ id }, call) {
      await claimUntil(id, 0, call);
      return {};
    },
  };
}

export function asMissingReview(error: unknown): never {
  const isMissing = error instanceof Fault && error.code === "task_not_found";
  throw isMissing ? new Fault("review_not_found", "There is no such review.") : error;
}
