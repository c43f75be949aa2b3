import type { Row, Rows } from "@plancommit/store/audit/rows";
import { codesOf, digestOf, route, type Task, VERDICTS, waitsForPerson } from "@plancommit/task";
import { visibleInput } from "@plancommit/workflow/quote";
import type { Workflow } from "@plancommit/workflow/workflow";
import { asksForPlan } from "./lineage-rows.ts";
import type { Moment } from "./project.ts";

type TaskRow = Row<"tasks">;
type Lineage = Omit<Rows, "tasks">;

const PHASES = { planner: "planMs", reviewer: "reviewMs", committer: "commitMs", "tool-executor": "toolMs" } as const;

/** A task's row carries its totals, so that a report reads this table alone. */
export function taskRow(task: Task, moments: readonly Moment[], lineage: Lineage, workflow: Workflow): TaskRow {
  const { plans, reviews } = lineage;
  const row = bareTaskRow(task, task.announcedSeq || 1);
  row.code = codesOf(task)[0];
  row.intent = plans.findLast(({ intents }) => intents !== "")?.intents.split(",")[0];
  row.confidence = plans[0]?.source === "person" ? undefined : plans[0]?.confidence;
  row.lane = VERDICTS.findLast((lane) => reviews.some(({ kind, decision }) => kind === "verdict" && decision === lane));
  row.edited = reviews.some(({ decision }) => decision === "edit") || undefined;
  row.tokens = task.spent.tokens || undefined;
  row.cost = task.spent.cost || undefined;
  addCalls(row, lineage);
  addEvents(row, moments);
  addSample(row, moments, workflow);
  return row;
}

/** All that is left of an erased task. */
export function bareTaskRow(task: Task, statusSeq: number): TaskRow {
  const { id, seq, status, acceptedAt, statusSince, request } = task;
  const { workflow, version, submitter } = request;
  const erasedAt = task.erased ? task.updatedAt : undefined;
  return { taskId: id, acceptedAt, statusSince, erasedAt, seq, statusSeq, workflow, version, submitter, status };
}

function addCalls(row: TaskRow, { plans, modelCalls, toolCalls }: Lineage): void {
  const replies = modelCalls.filter(({ phase, errorCode }) => asksForPlan(phase) && !errorCode);
  const repeats = toolCalls.reduce((sum, { attempts }) => sum + Math.max(0, attempts - 1), 0);
  row.model = replies.at(-1)?.model;
  row.variant = plans.find(({ variant }) => variant)?.variant ?? replies[0]?.variant;
  row.replies = replies.length || undefined;
  row.formatFailures = count(replies, ({ formatFailed }) => formatFailed);
  row.repairs = count(replies, ({ repaired }) => repaired);
  row.drifts = count([...modelCalls, ...toolCalls], ({ drifted }) => drifted);
  row.retries = repeats + (count(modelCalls, ({ errorCode }) => errorCode) ?? 0) || undefined;
  row.toolCalls = count(toolCalls, ({ purpose, outcomeSeq }) => purpose !== "check" && outcomeSeq);
  // A check that fails has found a fault in the plan, not in the tool.
  row.toolFaults = count(toolCalls, ({ purpose, errorCode }) => purpose !== "check" && errorCode);
}

function addEvents(row: TaskRow, moments: readonly Moment[]): void {
  let before: Task | undefined;
  for (const { event, task } of moments) {
    const { type, data } = event;
    if (before && !before.end) {
      const phase = phaseOf(before);
      row[phase] = (row[phase] ?? 0) + Math.max(0, event.at - before.updatedAt) || undefined;
    }
    if (type === "feedback.given") [row.feedback, row.feedbackSeq] = [data.score, event.seq];
    if (isFallback(event)) row.fallbacks = (row.fallbacks ?? 0) + 1;
    if (task.request.session !== undefined) row.sessionFault ||= isSessionFault(event);
    before = task;
  }
}

function phaseOf(task: Task): (typeof PHASES)[keyof typeof PHASES] | "waitMs" {
  const next = route(task);
  return !next || next.after === "turn" || waitsForPerson(task.status) ? "waitMs" : PHASES[next.stage];
}

function isFallback({ type, data }: Moment["event"]): boolean {
  if (type === "model.called") return data.fallbackFor !== undefined && !data.error;
  return type === "text.written" && data.fallback !== undefined;
}

function isSessionFault({ type, data }: Moment["event"]): boolean {
  if (type === "model.called") return data.phase === "summary" && data.error !== undefined;
  return "code" in data && data.code.startsWith("session_");
}

/** A task in a session is no sample of the same request, since its history differs. Nor is a cached plan. */
function addSample(row: TaskRow, moments: readonly Moment[], workflow: Workflow): void {
  const planned = moments.find(({ task }) => task.proposal)?.task;
  if (planned?.proposal?.source !== "model" || planned.request.session !== undefined || planned.remarks.length > 0)
    return;
  const { request, proposal } = planned;
  row.requestKey = keyOf([request.version, proposal.variant, visibleInput(workflow, planned)]);
  row.planKey = keyOf(proposal.plan.actions);
}

/** 52 bits of a digest, which a double holds exactly. */
function keyOf(value: unknown): number {
  return Number.parseInt(digestOf(value).slice(0, 13), 16);
}

function count<T>(items: readonly T[], test: (item: T) => unknown): number | undefined {
  return items.filter(test).length || undefined;
}
