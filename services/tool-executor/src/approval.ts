import {
  approvalDigest,
  approvalOf,
  type Call,
  type Invocation,
  type JsonObject,
  type Plan,
  plannedFor,
  type Review,
  sameJson,
  type Task,
} from "@plancommit/task";
import { type ToolConfig, targetOf } from "@plancommit/workflow/operator/tools";

/** A plan of many calls would otherwise be hashed whole for each of them. */
const intact = new WeakSet<Review>();

/** How a `do` or `undo` differs from what the journal says was approved, if it does. */
export function findMismatch(task: Task, call: Call, tool: ToolConfig): string | undefined {
  const { plan, review } = approvalFor(task, call);
  if (!review) return "No approval covers this call.";
  if (!intact.has(review) && approvalDigest(plan, review.calls) !== review.digest)
    return "The plan is not the one that was approved.";
  intact.add(review);
  const approved = plannedFor(review, call);
  if (approved?.tool !== call.tool) return `The approval has no call to ${call.tool} at step ${call.step}.`;
  return changedArgument(approved, call.args) ?? changedTool(approved, tool);
}

/** An undo is owed even when the approval has been voided since its step ran. */
function approvalFor(task: Task, call: Call): { readonly plan: Plan | undefined; readonly review: Review | undefined } {
  const plan = task.proposal?.plan;
  if (call.purpose === "undo") return { plan: task.rounds[call.round]?.plan ?? plan, review: call.review };
  return { plan, review: call.proposalSeq === task.proposal?.seq ? approvalOf(task) : undefined };
}

function changedArgument({ args: known, pending = {} }: Invocation, args: JsonObject): string | undefined {
  const name =
    Object.keys(known).find((key) => !Object.hasOwn(args, key) || !sameJson(known[key], args[key])) ??
    Object.keys(args).find((key) => !Object.hasOwn(known, key) && !Object.hasOwn(pending, key));
  return name === undefined ? undefined : `The argument ${name} is not as it was approved.`;
}

function changedTool(approved: Invocation, tool: ToolConfig): string | undefined {
  const { effect, idempotent } = tool;
  const target = targetOf(tool);
  if (approved.target === target && approved.effect === effect && approved.idempotent === idempotent) return undefined;
  return `${approved.tool} was approved as ${traits(approved)}, and is now ${traits({ target, effect, idempotent })}.`;
}

function traits({ target, effect, idempotent }: Pick<Invocation, "target" | "effect" | "idempotent">): string {
  return `${effect}, ${idempotent ? "idempotent" : "not idempotent"}, with target ${target}`;
}
