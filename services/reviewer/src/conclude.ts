import {
  approvalDigest,
  type Draft,
  digestOf,
  type EventData,
  effectsBegun,
  type Finding,
  type Reservation,
  type Review,
  refuse,
  sameJson,
} from "@plancommit/task";
import { causeOf, holds } from "@plancommit/workflow/evaluate";
import { expiryOf } from "./expiry.ts";
import { questionFor } from "./question.ts";
import { type Ground, type Note, type Subject, strictest } from "./subject.ts";

type Reviewed = EventData<"plan.reviewed">;

const SAY_IT_AGAIN = "Sorry, I did not understand that. Could you say it another way?";

/** Turns the findings into the verdict, and says who must act on it. */
export function conclude(subject: Subject, grounds: readonly Ground[], reservations: Reservation[]): Draft[] {
  const { workflow, task } = subject;
  const findings = grounds.map(({ verdict, code, reason, action }) => ({ verdict, code, reason, action }));
  const digest = approvalDigest(task.proposal?.plan, subject.calls);
  const reviewed = (data: Partial<Reviewed> & Pick<Reviewed, "verdict">): Draft => ({
    type: "plan.reviewed",
    data: { findings, calls: [...subject.calls], digest, ...data },
  });
  const approval = (data: Partial<Reviewed>) =>
    reviewed({
      verdict: "approve",
      reservations: reservations.length + task.reservations.length > 0 ? reservations : undefined,
      ...data,
    });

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
      refuse(task, { code: unknown.code, reason: unknown.reason, message: SAY_IT_AGAIN }),
    ];

  const passed = task.review?.state === "passed" ? task.review : undefined;
  const changed = passed && whatChanged(passed, digest, findings);
  if (passed && !changed) return [approval({ upholds: passed.seq, queue: passed.queue })];

  const verdict = strictest(passed ? [...grounds, passed] : grounds);
  const blocked = grounds.find(({ blocks }) => blocks)?.reason;
  if (verdict === "approve") return [approval({ sampled: isSampled(subject) || undefined })];
  if (verdict === "confirm" && !passed && !blocked && task.proposal?.confirms === digest) return [approval({})];
  // What goes wrong in putting it to people changes no verdict, and is kept as a finding that objects to nothing.
  const note = (error: unknown) => void findings.push({ verdict: "approve", ...causeOf(error), action: undefined });
  const lane =
    verdict === "confirm" && !workflow.unattended ? toRequester(subject, note) : toReviewers(subject, grounds, note);
  return [reviewed({ ...lane, changed, blocked })];
}

function whatChanged(passed: Review, digest: string, findings: readonly Finding[]): string | undefined {
  const [before, now] = [objections(passed.findings), objections(findings)];
  const added = now.filter((reason) => !before.includes(reason));
  if (passed.digest !== digest) return "The calls have changed since it was approved.";
  if (added.length > 0) return `Since it was approved, there is a new reason: ${added.join(" ")}`;
  return sameJson(before, now)
    ? undefined
    : `Since it was approved, this no longer holds: ${before.filter((reason) => !now.includes(reason)).join(" ")}`;
}

function objections(findings: readonly Finding[]): string[] {
  return [...new Set(findings.filter(({ verdict }) => verdict !== "approve").map(({ reason }) => reason))].sort();
}

function toRequester(subject: Subject, note: Note) {
  const { workflow, now } = subject;
  return {
    verdict: "confirm",
    question: questionFor(subject, note),
    expiresAt: now + workflow.review.questionExpiresMs,
    yieldsTurn: mayYield(subject, workflow.mode === "chat"),
  } as const;
}

function toReviewers(subject: Subject, grounds: readonly Ground[], note: Note) {
  const { workflow, task, now } = subject;
  const approvers = Math.max(1, ...grounds.map((ground) => ground.approvers ?? 1));
  // The queue of the rule that asks for the most people, and by name among equals, so that the rules' order is of no account.
  const [named] = grounds
    .flatMap(({ queue, approvers = 1 }) => (queue === undefined ? [] : [{ queue, approvers }]))
    .sort((left, right) => right.approvers - left.approvers || left.queue.localeCompare(right.queue));
  const queue = named?.queue ?? task.review?.queue ?? workflow.review.queue;
  return {
    verdict: "human",
    queue,
    approvers,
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
