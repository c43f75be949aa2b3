import { effectsBegun } from "./calls.ts";
import type { EventData, TaskEvent } from "./events.ts";
import { Fault } from "./fault.ts";
import { foldCall, foldText } from "./fold-calls.ts";
import { foldPeople, reviewFrom } from "./fold-review.ts";
import { isSettled, type Status, type Task, waitsForPerson } from "./task.ts";

/** A task's state from its events, or from an earlier state and the events since. */
export function fold(id: string, events: readonly TaskEvent[], from?: Task): Task {
  let task = from;
  for (const event of events) task = evolve(id, task, event);
  if (!task) throw new Fault("task_not_found", `There is no task ${id}.`);
  return task;
}

function evolve(id: string, before: Task | undefined, event: TaskEvent): Task {
  if (event.type === "task.accepted") return accepted(id, event.data, event.at);
  if (event.type === "task.erased") return erased(id, event);
  if (!before) throw new Fault("internal", `The journal of task ${id} begins with ${event.type}.`);
  // A call's record says nothing of whether the wait is over, so it keeps the count of delays going.
  const delay = event.type === "model.called" && event.data.error ? before.delay : undefined;
  const task = { ...before, seq: event.seq, updatedAt: event.at, delay, ...changes(before, event) };
  task.status = statusOf(task);
  const moved = task.status !== before.status;
  if (moved) task.statusSince = event.at;
  if ((moved && (isSettled(task.status) || waitsForPerson(before.status))) || event.type === "review.escalated") {
    task.announcedSeq = event.seq;
  }
  return task;
}

const NO_PLAN = { proposal: undefined, abandoned: undefined, review: undefined, voided: undefined, texts: [] } as const;

function changes(task: Task, event: Exclude<TaskEvent, { type: "task.accepted" | "task.erased" }>): Partial<Task> {
  switch (event.type) {
    case "turn.granted":
      return { hasTurn: true, variables: { ...event.data.variables, ...task.assigned } };
    case "task.delayed":
      return { delay: { ...event.data, since: task.delay?.since ?? event.at, count: (task.delay?.count ?? 0) + 1 } };
    case "model.called":
      return modelCalled(task, event.data);
    case "plan.proposed":
      return { ...NO_PLAN, proposal: { ...event.data, seq: event.seq, replaces: task.review }, factsSince: event.seq };
    case "plan.refused":
      return { ...NO_PLAN, refusals: [...task.refusals, { ...event.data, reply: task.lastPlanReply }] };
    case "plan.abandoned":
      return { ...NO_PLAN, abandoned: event.data };
    case "plan.reviewed":
      return reviewFrom(task, event);
    case "review.claimed":
    case "review.voted":
    case "review.escalated":
      return foldPeople(task, event);
    case "question.answered": {
      const { answer, text = "", message: answeredIn } = event.data;
      return { answeredIn, ...(answer === "amend" ? amended(task, text) : foldPeople(task, event)) };
    }
    case "approval.voided":
      // The plan's own effects would change its facts, so they are kept from the first one on.
      return { voided: event.data, factsSince: effectsBegun(task, "plan") ? task.factsSince : event.seq };
    case "call.requested":
    case "call.claimed":
    case "call.succeeded":
    case "call.erred":
    case "call.failed":
    case "call.doubted":
    case "call.resolved":
      return { calls: foldCall(task, event) };
    case "text.requested":
    case "text.refused":
    case "text.written":
    case "text.failed":
      return { texts: foldText(task, event) };
    case "round.finished":
      return roundFinished(task, event.data);
    case "task.aborted":
      return { abort: event.data };
    case "task.committed":
      return { end: task.end ?? { ...event.data, status: "committed" } };
    case "task.rejected":
      return { end: task.end ?? { ...event.data, status: "rejected" } };
    case "task.failed":
      return { end: task.end ?? { ...event.data, status: "failed" } };
    case "task.cancelled":
      return { end: task.end ?? { ...event.data, status: "cancelled" } };
    case "sample.judged":
      return { sampleJudgedBy: event.data.by };
    case "feedback.given":
      return {};
  }
}

function statusOf(task: Task): Status {
  if (task.end) return task.end.status;
  if (task.calls.some(({ state }) => state === "in_doubt")) return "in_doubt";
  if (task.review?.state !== "open" || task.abort) return "running";
  return task.review.verdict === "confirm" ? "awaiting_confirmation" : "awaiting_review";
}

function modelCalled({ spent, lastPlanReply }: Task, call: EventData<"model.called">): Partial<Task> {
  const { inputTokens = 0, outputTokens = 0, cost = 0, phase, reply } = call;
  return {
    spent: { tokens: spent.tokens + inputTokens + outputTokens, cost: spent.cost + cost },
    lastPlanReply: phase === "plan" || phase === "repair" ? (reply ?? lastPlanReply) : lastPlanReply,
  };
}

function amended(task: Task, text: string): Partial<Task> {
  return { ...NO_PLAN, refusals: [], remarks: [...task.remarks, { question: task.review?.question ?? "", text }] };
}

function roundFinished(task: Task, { replies, assigned, warnings = [] }: EventData<"round.finished">): Partial<Task> {
  const { proposal, review } = task;
  if (!proposal) return {};
  const round = { proposalSeq: proposal.seq, plan: proposal.plan, review, replies, warnings, state: task };
  const variables = { ...task.variables, ...assigned };
  return { ...NO_PLAN, refusals: [], assigned, variables, rounds: [...task.rounds, round] };
}

function erased(id: string, { data, seq, at }: TaskEvent<"task.erased">): Task {
  const { workflow, version, submitter, status, acceptedAt } = data;
  const task = accepted(id, { workflow, version, submitter, input: {}, via: "memory", traceparent: "" }, acceptedAt);
  return { ...task, seq, updatedAt: at, status, end: { status }, erased: true };
}

function accepted(id: string, request: Task["request"], at: number): Task {
  return {
    id,
    seq: 1,
    request,
    acceptedAt: at,
    updatedAt: at,
    status: "queued",
    statusSince: at,
    announcedSeq: request.via === "nats" ? 1 : 0,
    hasTurn: false,
    variables: {},
    assigned: {},
    delay: undefined,
    spent: { tokens: 0, cost: 0 },
    rounds: [],
    remarks: [],
    answeredIn: undefined,
    refusals: [],
    lastPlanReply: undefined,
    proposal: undefined,
    abandoned: undefined,
    factsSince: 0,
    review: undefined,
    voided: undefined,
    reservations: [],
    calls: [],
    texts: [],
    abort: undefined,
    end: undefined,
    sampleJudgedBy: undefined,
    erased: false,
  };
}
