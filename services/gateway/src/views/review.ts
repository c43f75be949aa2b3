import type * as wire from "@plancommit/api/review";
import { awaitsSampleCheck, type Call, currentCalls, reviewId, reviewQueueOf, type Task } from "@plancommit/task";
import { doubtView, planView } from "./task.ts";
import { iso, isoIfAny } from "./time.ts";

/** The task as an item of the inbox, if it is one. */
export function reviewView(task: Task): wire.Review | undefined {
  const kind = kindOf(task);
  if (!kind) return undefined;
  const { request, review } = task;
  const doubt = doubtView(task);
  const findings = review?.findings ?? [];
  const open = kind === "review" ? review : undefined;
  return {
    id: reviewId(task.id, doubt?.call ?? review?.seq ?? 0),
    kind,
    task_id: task.id,
    seq: task.seq,
    workflow: request.workflow,
    version: request.version,
    submitter: request.submitter,
    session: request.session ?? null,
    queue: reviewQueueOf(task),
    urgent: kind === "in_doubt" || open?.urgent === true,
    since: iso(task.statusSince),
    expires_at: isoIfAny(open?.expiresAt),
    digest: review?.digest ?? "",
    input: request.input,
    remarks: [...task.remarks],
    reasons: doubt
      ? [doubt.reason]
      : findings.filter(({ verdict }) => !open || verdict !== "approve").map(({ reason }) => reason),
    findings,
    changed: open?.changed,
    blocked: open?.blocked,
    plan: planView(task),
    facts: currentCalls(task, "fact").map(callView),
    calls: (review?.calls ?? []).map(({ target: _target, undo, ...call }) => ({
      ...call,
      undo: undo && {
        tool: undo.tool,
        effect: undo.effect,
        idempotent: undo.idempotent,
        args: undo.args,
        pending: undo.pending,
      },
    })),
    history: task.calls.filter(({ purpose }) => purpose === "do" || purpose === "undo").map(callView),
    approved_by: [...(open?.approvedBy ?? [])],
    approvals_needed: open?.approvers ?? 1,
    claim:
      open?.claim && open.claim.until > Date.now() ? { by: open.claim.by, until: iso(open.claim.until) } : undefined,
    doubt,
    output: task.end?.output,
  };
}

function kindOf(task: Task): wire.Review["kind"] | undefined {
  if (task.status === "awaiting_review") return "review";
  if (task.status === "in_doubt") return "in_doubt";
  return awaitsSampleCheck(task) ? "sample" : undefined;
}

function callView({ action, step, tool, args, state, result }: Call): wire.MadeCall {
  return { action, step, tool, args, state, result };
}
