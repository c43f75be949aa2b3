import { effectsBegun } from "./calls.ts";
import { refuse } from "./endings.ts";
import type { Draft } from "./events.ts";
import { Fault } from "./fault.ts";
import type { Json } from "./json.ts";
import type { Action, Plan } from "./plan.ts";
import { openReview, type Review, type Task } from "./task.ts";

/** What a person's command appends, or why it is refused. The fence settles commands that race. */
export type Transition = readonly Draft[] | Fault;

export interface Actor {
  readonly by: string;
  readonly now: number;
  readonly comment?: string | undefined;
}

export type Vote = { readonly reviewSeq: number; readonly digest: string } & (
  | { readonly decision: "approve" | "reject" }
  | { readonly decision: "edit"; readonly actions: readonly Action[] }
);

/** An edit's actions must already have been checked against the workflow. */
export function vote(task: Task, command: Vote, actor: Actor): Transition {
  const review = reviewFor(task, command.reviewSeq, actor);
  if (review instanceof Fault) return review;
  if (review.digest !== command.digest)
    return new Fault("digest_stale", "The plan is not the one that you saw. Load it again.");
  const { by, comment } = actor;
  const voted: Draft = { type: "review.voted", data: { by, comment, decision: command.decision } };
  switch (command.decision) {
    case "approve":
      if (review.blocked) return new Fault("plan_invalid", `${review.blocked} Edit the plan or reject it.`);
      return review.approvedBy.includes(by)
        ? new Fault("already_voted", "It needs another reviewer's approval.")
        : [voted];
    case "reject":
      return [voted, refuse(task, { code: "rejected_by_reviewer", reason: comment ?? `Rejected by ${by}.` })];
    case "edit": {
      if (effectsBegun(task, "plan")) return planHasRun();
      const plan = planOf(task, command.actions, comment ?? `Edited by ${by}.`);
      return [voted, { type: "plan.proposed", data: { plan, source: "person", by } }];
    }
  }
}

/** Keeps others off a review until a time. A time that has passed lets go of it. */
export function claim(task: Task, reviewSeq: number, until: number, actor: Actor): Transition {
  const review = reviewFor(task, reviewSeq, actor);
  return review instanceof Fault ? review : [{ type: "review.claimed", data: { by: actor.by, until } }];
}

export type Answer = { readonly digest?: string | undefined; readonly message?: string } & (
  | { readonly answer: "confirm" | "decline" }
  | { readonly answer: "choose"; readonly alternative: number }
  | { readonly answer: "amend"; readonly text: string }
);

const MAX_REMARKS = 10;
const DECLINED = "All right, we will not do that.";

export function answer(task: Task, command: Answer, { by, now }: Actor): Transition {
  const review = openReview(task);
  if (review?.verdict !== "confirm")
    return new Fault("not_waiting", `The task is ${task.status}, and has no open question.`);
  if (hasExpired(review, now)) return new Fault("too_late", "The question has expired.");
  if ((command.digest ?? review.digest) !== review.digest)
    return new Fault("digest_stale", "The question has changed.");
  const replans = command.answer === "amend" || command.answer === "choose";
  if (replans && effectsBegun(task, "plan")) return planHasRun();
  const text = command.answer === "amend" ? command.text : undefined;
  const answered: Draft = {
    type: "question.answered",
    data: { by, answer: command.answer, text, message: command.message },
  };
  switch (command.answer) {
    case "confirm":
      return review.blocked ? new Fault("plan_invalid", `${review.blocked} Answer in words, or decline.`) : [answered];
    case "decline":
      return [
        answered,
        refuse(task, { code: "declined", reason: "The requester declined the plan.", message: DECLINED }),
      ];
    case "amend":
      if (task.remarks.length < MAX_REMARKS) return [answered];
      return new Fault(
        "too_large",
        `A task takes at most ${MAX_REMARKS} answers in words. Decline it and begin again.`,
      );
    case "choose": {
      const action = task.proposal?.plan.alternatives[command.alternative];
      if (!task.proposal || !action)
        return new Fault("request_invalid", `There is no alternative ${command.alternative}.`);
      const plan = planOf(task, [action], "The requester chose this alternative.");
      return [answered, { type: "plan.proposed", data: { plan, source: task.proposal.source, by } }];
    }
  }
}

export function cancel(task: Task, { by, comment }: Actor): Transition {
  if (task.end) return task.status === "cancelled" ? [] : new Fault("too_late", `The task is already ${task.status}.`);
  if (effectsBegun(task)) return new Fault("too_late", "The task has begun to take effect.");
  return [{ type: "task.cancelled", data: { by, code: "cancelled", reason: comment ?? `Cancelled by ${by}.` } }];
}

export interface Resolution {
  readonly outcome: "happened" | "retry" | "fail";
  readonly result?: Json | undefined;
  /** The call and attempt that the person looked into, so that a repeated command cannot settle a later doubt. */
  readonly call?: number | undefined;
  readonly attempt?: number | undefined;
}

export function resolve(task: Task, command: Resolution, { by, comment }: Actor): Transition {
  if (by === task.request.submitter) return ownTask();
  const call = task.calls.find(({ state }) => state === "in_doubt");
  if (!call || task.end) return new Fault("not_waiting", `The task is ${task.status}, and has no call in doubt.`);
  if ((command.call ?? call.id) !== call.id || (command.attempt ?? call.attempts) !== call.attempts) {
    return new Fault("conflict", `What is in doubt now is attempt ${call.attempts} of call ${call.id}.`);
  }
  return [
    { type: "call.resolved", data: { by, comment, call: call.id, outcome: command.outcome, result: command.result } },
  ];
}

export function judgeSample(task: Task, right: boolean, { by, comment }: Actor): Transition {
  if (by === task.request.submitter) return ownTask();
  if (task.sampleJudgedBy) return new Fault("review_decided", `${task.sampleJudgedBy} has already looked at it.`);
  if (!awaitsSampleCheck(task)) return new Fault("not_waiting", "The task is not a sampled commit.");
  return [{ type: "sample.judged", data: { by, comment, right } }];
}

export function awaitsSampleCheck(task: Task): boolean {
  return task.status === "committed" && task.review?.sampled === true && task.sampleJudgedBy === undefined;
}

export function giveFeedback(task: Task, score: number, { by, comment }: Actor): Transition {
  if (!task.end) return new Fault("conflict", "Feedback is for tasks that have ended.");
  if (task.erased) return new Fault("too_late", "The task has been erased.");
  return [{ type: "feedback.given", data: { by, comment, score } }];
}

function reviewFor(task: Task, seq: number, { by, now }: Actor): Review | Fault {
  if (by === task.request.submitter) return ownTask();
  const review = openReview(task);
  if (review?.seq !== seq) return reviewIsOver(task, seq);
  if (review.verdict !== "human") return new Fault("review_not_found", "This is a question for the requester.");
  if (hasExpired(review, now)) return new Fault("review_decided", "This review is over: it expired.");
  const { claim: held } = review;
  if (held && held.by !== by && held.until > now) return new Fault("review_claimed", `${held.by} is working on it.`);
  return review;
}

export function reviewIsOver(task: Task, seq: number): Fault {
  return new Fault("review_decided", `This review is over: ${howDecided(task, seq)}.`);
}

function howDecided(task: Task, seq: number): string {
  const { review, proposal, end } = task;
  if (review?.decided && (review.seq === seq || review.upholds === seq)) return review.decided;
  if (proposal?.source === "person" && proposal.seq > seq) return `edited by ${proposal.by}`;
  if (end?.code === "expired") return "it expired";
  return review?.changed ?? (end?.by ? `cancelled by ${end.by}` : `the task is ${task.status}`);
}

function hasExpired({ expiresAt }: Review, now: number): boolean {
  return expiresAt !== undefined && expiresAt <= now;
}

function planOf(task: Task, actions: readonly Action[], analysis: string): Plan {
  return { analysis, actions: [...actions], alternatives: [], confidence: 1, done: task.proposal?.plan.done };
}

/** A new plan would know nothing of the calls that have been made, and make them again. */
function planHasRun(): Fault {
  return new Fault("too_late", "Some of this plan has run, so it cannot be changed.");
}

function ownTask(): Fault {
  return new Fault("own_task", "Whoever submitted a task cannot review or resolve it.");
}
