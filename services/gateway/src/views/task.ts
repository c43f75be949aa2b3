import type * as wire from "@plancommit/api/task";
import {
  type Action,
  callKey,
  codesOf,
  messageOf,
  openReview,
  plannedFor,
  reasonOf,
  remainingEffects,
  reviewId,
  reviewQueueOf,
  type Task,
  traceIdOf,
  waitOf,
} from "@plancommit/task";
import type { Sight } from "../access/sight.ts";
import { iso, isoIfAny } from "./time.ts";

export function taskView(task: Task, sight: Sight): wire.Task {
  const view = wholeView(task);
  if (sight === "submitter") return forSubmitter(view, task);
  return sight === "analyst" ? forAnalyst(view) : view;
}

function wholeView(task: Task): wire.Task {
  const { request, end } = task;
  const [review, wait] = [openReview(task), waitOf(task)];
  return {
    id: task.id,
    workflow: request.workflow,
    version: request.version,
    session: request.session ?? null,
    submitter: request.submitter,
    status: task.status,
    message: messageOf(task),
    reason: reasonOf(task) ?? null,
    codes: codesOf(task),
    trace_id: traceIdOf(task),
    seq: task.seq,
    input: task.erased ? undefined : request.input,
    plan: planView(task),
    output: end?.output ?? null,
    waiting: wait && { for: wait.for, since: iso(wait.since), until: isoIfAny(wait.until) },
    review: review && { id: reviewId(task.id, review.seq), digest: review.digest, queue: reviewQueueOf(task) },
    question: questionView(task),
    doubt: doubtView(task),
    remaining_effects:
      task.status === "failed"
        ? remainingEffects(task).map(({ id, tool, action, step }) => ({ call: id, tool, action, step }))
        : undefined,
    origin: request.origin,
    successor: end?.successor,
    accepted_at: iso(task.acceptedAt),
    updated_at: iso(task.updatedAt),
    ended_at: end && iso(task.erased ? task.updatedAt : task.statusSince),
    erased: task.erased || undefined,
  };
}

export function planView({ proposal }: Task): wire.Plan | null {
  return proposal ? { ...proposal.plan, source: proposal.source } : null;
}

function questionView(task: Task): wire.Task["question"] {
  const review = openReview(task);
  if (review?.verdict !== "confirm") return undefined;
  return {
    text: messageOf(task),
    digest: review.digest,
    alternatives: task.proposal?.plan.alternatives ?? [],
    missing: task.proposal?.missing?.map(({ field }) => field) ?? [],
  };
}

export function doubtView(task: Task): wire.Doubt | undefined {
  const call = task.calls.find(({ state }) => state === "in_doubt");
  if (task.end || !call?.cause) return undefined;
  const { id, attempts, tool, step, purpose, args, cause } = call;
  const effect = plannedFor(call.review, call)?.effect;
  return {
    call: id,
    attempt: attempts,
    tool,
    step,
    purpose,
    effect,
    args,
    idempotency_key: callKey(task, call),
    ...cause,
  };
}

/** Any other reason may quote a fact, a tool's answer, or a reviewer's name or comment. */
const REASONS_FOR_SUBMITTER = new Set([
  ...["rule", "irreversible", "low_confidence", "matcher", "duplicate", "limit_exceeded", "repeated_intent"],
  ...["unknown_intent", "partly_unknown", "value_missing", "declined", "expired"],
]);

/** A call's arguments may come from facts, and an edit's analysis is the reviewer's comment. */
function forSubmitter(view: wire.Task, { proposal, review }: Task): wire.Task {
  const mayTell = !review?.changed && view.codes.every((code) => REASONS_FOR_SUBMITTER.has(code));
  return {
    ...view,
    reason: mayTell ? view.reason : null,
    plan: view.plan && proposal?.source === "person" ? { ...view.plan, analysis: "Edited by a reviewer." } : view.plan,
    doubt: undefined,
  };
}

/** An analyst reads content in the audit schema, where what is sensitive is masked. */
function forAnalyst(view: wire.Task): wire.Task {
  const intents = (actions: readonly Action[]) => actions.map(({ intent }) => ({ intent, params: {} }));
  const { plan } = view;
  return {
    ...view,
    message: "",
    reason: null,
    input: undefined,
    plan: plan && { ...plan, analysis: "", actions: intents(plan.actions), alternatives: intents(plan.alternatives) },
    output: null,
    question: undefined,
    doubt: undefined,
  };
}
