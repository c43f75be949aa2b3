import type { Row } from "@plancommit/store/audit/rows";
import { approvalOf, type Call, plannedFor, type Task } from "@plancommit/task";
import type { Moment } from "./project.ts";

/** The planner's codes for a reply that does not fit the plan's schema. A filtered or ungrounded one may well fit. */
const MALFORMED = /^(reply_(?!filtered)|plan_invalid)/;

export function planRows(moments: readonly Moment[]): Row<"plans">[] {
  const rows: Row<"plans">[] = [];
  for (const { event, task } of moments) {
    if (event.type !== "plan.proposed") continue;
    const { plan, source, variant, by } = event.data;
    const { at, seq } = event;
    const intents = plan.actions.map(({ intent }) => intent).join(",");
    const round = task.rounds.length;
    rows.push({ taskId: task.id, at, seq, round, confidence: plan.confidence, source, intents, variant, author: by });
  }
  return rows;
}

export function reviewRows(moments: readonly Moment[]): Row<"reviews">[] {
  const rows: Row<"reviews">[] = [];
  for (const { event, task } of moments) {
    const said = decisionIn(event);
    if (!said) continue;
    const verdictSeq = event.type === "plan.reviewed" ? event.data.upholds : task.review?.seq;
    const planSeq = planSeqOf(task);
    rows.push({
      taskId: task.id,
      at: event.at,
      seq: event.seq,
      planSeq,
      verdictSeq,
      queue: task.review?.queue,
      ...said,
    });
  }
  return rows;
}

function decisionIn({
  type,
  data,
}: Moment["event"]): Pick<Row<"reviews">, "kind" | "decision" | "reviewer"> | undefined {
  switch (type) {
    case "plan.reviewed":
      return { kind: "verdict", decision: data.verdict };
    case "review.voted":
      return { kind: "vote", decision: data.decision, reviewer: data.by };
    case "question.answered":
      return { kind: "answer", decision: data.answer, reviewer: data.by };
    case "sample.judged":
      return { kind: "sample", decision: data.right ? "right" : "wrong", reviewer: data.by };
    default:
      return undefined;
  }
}

export function toolCallRows(moments: readonly Moment[], last: Task): Row<"toolCalls">[] {
  const calls = new Map(last.calls.map((call) => [call.id, call]));
  const rows = new Map<number, Row<"toolCalls">>();
  let succeeded: Set<number> | undefined;
  for (const moment of moments) {
    const { seq, type, data } = moment.event;
    const call = calls.get("call" in data ? data.call : seq);
    if (!call) continue;
    const row = rows.get(call.id) ?? requestedRow(call, moment);
    rows.set(call.id, row);
    // A step that went back to review before it was sent ran under the later verdict.
    if (type === "call.claimed" && call.purpose === "do") row.reviewSeq = approvalOf(moment.task)?.seq ?? row.reviewSeq;
    if (type === "call.requested" || type === "call.claimed" || succeeded?.has(call.id)) continue;
    noteOutcome(row, call, moment);
    if (type === "call.succeeded" || (type === "call.resolved" && data.outcome === "happened")) {
      succeeded = (succeeded ?? new Set<number>()).add(call.id);
    }
  }
  return [...rows.values()];
}

function requestedRow(call: Call, { event, task }: Moment): Row<"toolCalls"> {
  const { id: seq, tool, purpose, state, attempts } = call;
  const isStep = purpose === "do" || purpose === "undo";
  const review = isStep ? (task.rounds[call.round]?.review ?? task.review) : undefined;
  const effect = isStep ? plannedFor(review, call)?.effect : "read";
  const planSeq = call.proposalSeq || undefined;
  const reviewSeq = review?.seq;
  return {
    taskId: task.id,
    at: event.at,
    seq,
    planSeq,
    reviewSeq,
    attempts,
    drifted: false,
    tool,
    purpose,
    state,
    effect,
  };
}

function noteOutcome(row: Row<"toolCalls">, call: Call, { event: { seq, type, data } }: Moment): void {
  row.outcomeSeq = seq;
  if (type === "call.erred" || type === "call.succeeded")
    row.durationMs = (row.durationMs ?? 0) + (data.durationMs ?? 0);
  if (type === "call.erred" || type === "call.failed" || type === "call.doubted") row.errorCode = data.code;
  if (type === "call.resolved") row.resolvedBy = data.by;
  if (type !== "call.succeeded") return;
  row.drifted = Boolean(data.drift?.length);
  // A read is not claimed, so the fold counts only those of its attempts that went wrong.
  if (call.firstClaimedAt === undefined) row.attempts = call.attempts + 1;
}

export function modelCallRows(moments: readonly Moment[]): Row<"modelCalls">[] {
  const rows: Row<"modelCalls">[] = [];
  /** The reply to a request for a plan, until the next events say what became of it. */
  let reply: Row<"modelCalls"> | undefined;
  for (const { event, task } of moments) {
    if (event.type === "model.called") {
      const { phase, model, variant, fallbackFor, endpoint, error, repairs, drift } = event.data;
      const { durationMs, inputTokens, outputTokens, cost } = event.data;
      const row: Row<"modelCalls"> = {
        taskId: task.id,
        at: event.at,
        seq: event.seq,
        durationMs,
        inputTokens,
        outputTokens,
        cost,
        planSeq: asksForPlan(phase) ? undefined : planSeqOf(task),
        endpoint,
        repaired: Boolean(repairs?.length),
        drifted: Boolean(drift?.length),
        formatFailed: false,
        phase,
        model,
        variant,
        fallbackFor,
        errorCode: error?.code,
      };
      rows.push(row);
      reply = asksForPlan(phase) && !error ? row : undefined;
    } else if (reply) {
      if (event.type === "plan.proposed") reply.planSeq = event.seq;
      if (event.type === "plan.refused" || event.type === "plan.abandoned")
        reply.formatFailed = MALFORMED.test(event.data.code);
      reply = undefined;
    }
  }
  return rows;
}

export function asksForPlan(phase: string): boolean {
  return phase === "plan" || phase === "repair";
}

function planSeqOf({ proposal, rounds, end }: Task): number | undefined {
  return proposal?.seq ?? (end && rounds.at(-1)?.proposalSeq);
}
