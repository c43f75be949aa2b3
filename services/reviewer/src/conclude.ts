import {
  approvalDigest,
  DEFAULT_QUEUE,
  type Draft,
  digestOf,
  type EventData,
  effectsBegun,
  type Finding,
  type Reservation,
  type Review,
  refuse,
} from "@plancommit/task";
import { causeOf, holds } from "@plancommit/workflow/evaluate";
import { nextMove } from "@plancommit/workflow/next-move";
import { expiryOf } from "./expiry.ts";
import { questionFor } from "./question.ts";
import { type Ground, type Note, type Subject, strictest } from "./subject.ts";

type Reviewed = EventData<"plan.reviewed">;

/** Turns the findings into the verdict, and says who must act on it. */
export function conclude(subject: Subject, grounds: readonly Ground[], reservations: Reservation[]): Draft[] {
  const { workflow, task } = subject;
  const findings = grounds.map(({ verdict, code, reason, action }) => ({ verdict, code, reason, action }));
  const digest = approvalDigest(task.proposal?.plan, subject.calls);
  const reviewed = (data: Partial<Reviewed> & Pick<Reviewed, "verdict">): Draft => ({
    type: "plan.reviewed",
    data: { findings, calls: [...subject.calls], digest, ...data },
  });
  const approval = (data: Partial<Reviewed>) => [
    reviewed({
      verdict: "approve",
      // Where its calls wait if they come into doubt.
      queue: task.review?.queue ?? (workflow.review.queue === DEFAULT_QUEUE ? undefined : workflow.review.queue),
      reservations: reservations.length + task.reservations.length > 0 ? reservations : undefined,
      ...data,
    }),
    ...firstCalls(subject),
  ];

  const rejecting = grounds.filter(({ verdict }) => verdict === "reject");
  if (rejecting[0]) {
    const reason = [...new Set(rejecting.map((ground) => ground.reason))].join(" ");
    const message = rejecting.find((ground) => ground.message)?.message;
    return [reviewed({ verdict: "reject" }), refuse(task, { code: rejecting[0].code, reason, message })];
  }
  const unknown = workflow.mode === "chat" && grounds.find(({ code }) => code === "unknown_intent");
  if (unknown)
    return [
      reviewed({ verdict: "reject" }),
      refuse(task, { code: unknown.code, reason: unknown.reason, message: workflow.unknownReply }),
    ];

  const passed = task.review?.state === "passed" ? task.review : undefined;
  const changed = passed && whatChanged(passed, digest, grounds);
  if (passed && !changed) return approval({ upholds: passed.seq });

  const verdict = strictest(passed ? [...grounds, passed] : grounds);
  const blocked = grounds.find(({ blocks }) => blocks)?.reason;
  if (verdict === "approve") return approval({ sampled: isSampled(subject) || undefined });
  // What goes wrong in putting it to people changes no verdict, and is kept as a finding that objects to nothing.
  const note = (error: unknown) => void findings.push({ verdict: "approve", ...causeOf(error), action: undefined });
  // An answer could change the plan, which is too late once some of it has run.
  const mayAsk = !workflow.unattended && !effectsBegun(task, "plan");
  const lane = verdict === "confirm" && mayAsk ? toRequester(subject, note) : toReviewers(subject, grounds, note);
  return [reviewed({ ...lane, changed, blocked })];
}

/** The first calls follow from the approval alone, so they go in its append, which spares the task a hop. */
function firstCalls({ task, actions, calls }: Subject): readonly Draft[] {
  const move = nextMove(task, actions, calls) ?? [];
  return "wording" in move || move.some(({ type }) => type !== "call.requested") ? [] : move;
}

function whatChanged(passed: Review, digest: string, grounds: readonly Ground[]): string | undefined {
  if (passed.digest !== digest) return "The calls have changed since it was approved.";
  const [added, gone] = [objectionsBeyond(grounds, passed.findings), objectionsBeyond(passed.findings, grounds)];
  if (added !== "") return `Since it was approved, there is a new reason: ${added}`;
  if (gone !== "") return `Since it was approved, this no longer holds: ${gone}`;
  return approversFor(grounds) > (passed.approvers ?? 1)
    ? "Since it was approved, it has come to need more approvers."
    : undefined;
}

function objectionsBeyond(findings: readonly Finding[], others: readonly Finding[]): string {
  const isNew = ({ verdict, reason, action }: Finding) =>
    verdict !== "approve" &&
    !others.some((other) => other.verdict === verdict && other.reason === reason && other.action === action);
  return findings
    .filter(isNew)
    .map(({ reason }) => reason)
    .join(" ");
}

function approversFor(grounds: readonly Ground[]): number {
  return Math.max(1, ...grounds.map(({ approvers = 1 }) => approvers));
}

function toRequester(subject: Subject, note: Note) {
  const { workflow, task, now } = subject;
  // A question must not outlive the session in which it could be answered.
  const sessionMs = task.request.session === undefined ? undefined : workflow.session.expiresMs;
  return {
    verdict: "confirm",
    question: questionFor(subject, note),
    expiresAt: now + Math.min(workflow.review.questionExpiresMs, sessionMs ?? Infinity),
    yieldsTurn: mayYield(subject, workflow.mode === "chat"),
  } as const;
}

function toReviewers(subject: Subject, grounds: readonly Ground[], note: Note) {
  const { workflow, task, now } = subject;
  // The queue of the rule that asks for the most people, and by name among equals, so that the rules' order is of no account.
  const [named] = grounds
    .flatMap(({ queue, approvers = 1 }) => (queue === undefined ? [] : [{ queue, approvers }]))
    .sort((left, right) => right.approvers - left.approvers || left.queue.localeCompare(right.queue));
  const queue = named?.queue ?? task.review?.queue ?? workflow.review.queue;
  return {
    verdict: "human",
    queue,
    approvers: approversFor(grounds),
    urgent: isUrgent(subject, queue, note) || undefined,
    expiresAt: expiryOf(workflow, queue, now),
    yieldsTurn: mayYield(subject, workflow.review.yieldsTurn),
  } as const;
}

/** A plan that has begun to take effect keeps its turn, so that no other runs in the middle of it. */
function mayYield({ task }: Subject, allowed: boolean): true | undefined {
  return (allowed && task.request.session !== undefined && !effectsBegun(task, "plan")) || undefined;
}

/** An action without the values that the condition reads is not urgent: the queue serves several intents. */
function isUrgent({ workflow, actions }: Subject, queue: string, note: Note): boolean {
  const urgent = workflow.review.queues.get(queue)?.urgent;
  return actions.some(({ scope }) => {
    try {
      return urgent !== undefined && holds(urgent, scope);
    } catch (error) {
      note(error);
      return false;
    }
  });
}

/** Drawn from the id, so that a replay picks the same tasks. */
function isSampled({ workflow, task }: Subject): boolean {
  const { sample } = workflow.review;
  return (
    sample > 0 &&
    task.proposal?.by === undefined &&
    Number.parseInt(digestOf(task.id).slice(0, 8), 16) / 2 ** 32 < sample
  );
}
