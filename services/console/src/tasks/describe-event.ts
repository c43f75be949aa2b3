import type { TaskEvent } from "@plancommit/api/task";
import type { EventType } from "@plancommit/task/events";
import type { Tone } from "../ui/badge.tsx";

export interface Description {
  readonly title: string;
  readonly tone?: Tone;
}

/**
 * `{name}` is a field of the event, and `[…]` is left out when the caller may not see a field in it.
 * A key with a colon is for one value of the event's deciding field.
 */
const TITLES: Readonly<Record<EventType, string> & Record<string, string>> = {
  "task.accepted": "Accepted[ from {submitter}][ over {via}]",
  "turn.granted": "Its turn in the session came",
  "task.delayed": "Delayed",
  "model.called": "Called the model[ {model}][ ({phase})]",
  "plan.proposed": "Plan proposed[ ({source})][ by {by}]",
  "plan.refused": "Plan sent back to the planner",
  "plan.abandoned": "No valid plan was found",
  "plan.reviewed": "Plan reviewed",
  "plan.reviewed:approve": "Passed review",
  "plan.reviewed:confirm": "Asked the requester",
  "plan.reviewed:human": "Sent to a reviewer[ in {queue}]",
  "plan.reviewed:reject": "Stopped by review",
  "review.claimed": "Claim changed[ by {by}]",
  "review.voted": "A reviewer decided",
  "review.voted:approve": "Approved[ by {by}]",
  "review.voted:reject": "Rejected[ by {by}]",
  "review.voted:edit": "Edited[ by {by}]",
  "review.escalated": "Escalated[ to {queue}]",
  "question.answered": "The requester answered[: {answer}]",
  "approval.voided": "The approval no longer holds",
  "call.requested": "Requested {tool}",
  "call.requested:fact": "Looking up[ {step} with] {tool}",
  "call.requested:undo": "Undoing[ {step}] with {tool}",
  "call.claimed": "Sending {tool}[, attempt {attempt}]",
  "call.succeeded": "Answer from {tool}[, found by {verified_by}]",
  "call.erred": "An attempt at {tool} went wrong",
  "call.failed": "Gave up on {tool}",
  "call.doubted": "The outcome of {tool} is in doubt",
  "call.resolved": "Settled[ by {by}]",
  "call.resolved:happened": "Settled[ by {by}]: it happened",
  "call.resolved:retry": "Settled[ by {by}]: send it again",
  "call.resolved:fail": "Settled[ by {by}]: it did not happen",
  "text.requested": "Text requested[ for {step}]",
  "text.refused": "Text failed its checks",
  "text.written": "Text written[ for {step}]",
  "text.failed": "Text could not be written",
  "round.finished": "Round finished",
  "task.aborted": "Aborted, and undoing its effects",
  "task.committed": "Committed",
  "task.rejected": "Rejected",
  "task.failed": "Failed",
  "task.cancelled": "Cancelled[ by {by}]",
  "sample.judged": "Sample judged",
  "sample.judged:true": "Judged right[ by {by}]",
  "sample.judged:false": "Judged wrong[ by {by}]",
  "feedback.given": "Feedback given[: {score}]",
  "task.erased": "Erased[ by {by}]",
};

const TONES: readonly (readonly [Tone, RegExp])[] = [
  ["good", /committed|:approve|:happened|:true/],
  ["bad", /failed|doubted|aborted|reject|:fail|:false/],
  ["warn", /delayed|refused|abandoned|erred|voided|escalated|:human|:confirm/],
  ["info", /^(model|review|question)\./],
];

/** Later events of a call name only its number, so `tool` comes from the event that requested it. */
export function describeEvent(event: TaskEvent, tool: unknown = "a tool"): Description {
  const kind = `${event.type}:${event.verdict ?? event.decision ?? event.outcome ?? event.purpose ?? event.right}`;
  const fields: Record<string, unknown> = { tool, ...event };
  const title = (TITLES[kind] ?? TITLES[event.type] ?? event.type)
    .replace(/\[(.*?\{(\w+)\}.*?)\]/g, (_all, part, name) => (fields[name] === undefined ? "" : part))
    .replace(/\{(\w+)\}/g, (_all, name) => String(fields[name]));
  return { title, tone: event.error ? "warn" : TONES.find(([, pattern]) => pattern.test(kind))?.[0] };
}
