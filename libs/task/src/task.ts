import type { EndStatus, EventData } from "./events.ts";
import type { Json, JsonObject } from "./json.ts";
import type { Cause, Place, Plan, Reservation } from "./plan.ts";

export const STATUSES = [
  "queued",
  "running",
  "awaiting_confirmation",
  "awaiting_review",
  "in_doubt",
  "committed",
  "rejected",
  "failed",
  "cancelled",
] as const;
export type Status = (typeof STATUSES)[number];

/** The fold of a task's events. */
export interface Task {
  readonly id: string;
  /** The last event folded. */
  readonly seq: number;
  readonly request: EventData<"task.accepted">;
  readonly acceptedAt: number;
  readonly updatedAt: number;
  readonly status: Status;
  readonly statusSince: number;
  /** The `seq` of the last event that calls for a public announcement, or 0. */
  readonly announcedSeq: number;

  readonly hasTurn: boolean;
  /** The session's variables as this task sees them. */
  readonly variables: JsonObject;
  /** Those that earlier rounds set, which reach the session only with the task's end. */
  readonly assigned: JsonObject;
  readonly delay: Delay | undefined;
  readonly spent: { readonly tokens: number; readonly cost: number };

  /** The rounds that are over. The current round's number is their count. */
  readonly rounds: readonly PastRound[];
  /** What the requester added in answer to questions. */
  readonly remarks: readonly { readonly question: string; readonly text: string }[];
  /** The task that brought the last answer, in a chat. */
  readonly answeredIn: string | undefined;
  /** Why plans were sent back since the round began or the requester last spoke, with the reply that held each. */
  readonly refusals: readonly (Cause & { readonly reply: string | undefined })[];
  readonly lastPlanReply: string | undefined;
  readonly proposal: Proposal | undefined;
  /** Set in place of a proposal when the planner gave up. */
  readonly abandoned: Cause | undefined;

  /** Facts requested before this `seq` are stale. */
  readonly factsSince: number;
  readonly review: Review | undefined;
  readonly voided: Cause | undefined;
  /** What each round's approval reserved. */
  readonly reservations: readonly { readonly round: number; readonly reservation: Reservation }[];

  readonly calls: readonly Call[];
  /** The model-written texts of the current plan. */
  readonly texts: readonly Text[];
  readonly abort: Cause | undefined;
  readonly end: End | undefined;
  readonly sampleJudgedBy: string | undefined;
  readonly erased: boolean;
}

export interface Proposal extends EventData<"plan.proposed"> {
  readonly seq: number;
  /** The review in which it was put in another plan's place. */
  readonly replaces: Review | undefined;
}

export interface PastRound {
  readonly proposalSeq: number;
  readonly plan: Plan;
  readonly review: Review | undefined;
  readonly replies: readonly Json[];
  readonly warnings: readonly Cause[];
  /** The task as the round ended, from which its steps can still be undone. */
  readonly state: Task;
}

export interface Delay extends EventData<"task.delayed"> {
  /** When the first of these delays in a row began, and how many there have been. */
  readonly since: number;
  readonly count: number;
}

/** The latest verdict. It is `open` while it waits for people, and `passed` from their yes until the next verdict. */
export interface Review extends EventData<"plan.reviewed"> {
  readonly seq: number;
  readonly since: number;
  readonly state: "open" | "passed" | "closed";
  readonly approvedBy: readonly string[];
  readonly claim: EventData<"review.claimed"> | undefined;
  /** Who settled it and how, for those who come too late. */
  readonly decided: string | undefined;
}

export interface Call extends EventData<"call.requested"> {
  /** The `seq` of its request. */
  readonly id: number;
  readonly round: number;
  readonly proposalSeq: number;
  /** The verdict under which it was requested. A step's undo is owed under that one, whatever has been decided since. */
  readonly review: Review | undefined;
  readonly state: "requested" | "claimed" | "erred" | "in_doubt" | "succeeded" | "failed";
  readonly attempts: number;
  /** How many of the attempts came before a person ordered it sent again. */
  readonly attemptsForgiven: number;
  /** The doubt that a person last answered with that order. */
  readonly retriedAfter: Cause | undefined;
  /** Set once an attempt at an effect has been claimed. */
  readonly firstClaimedAt: number | undefined;
  /** An attempt may have had its effect, so only a success or a person settles the call. */
  readonly uncertain: boolean;
  readonly error: (EventData<"call.erred"> & { readonly at: number }) | undefined;
  readonly result: Json | undefined;
  /** Why it failed or is in doubt. */
  readonly cause: Cause | undefined;
}

export interface Text extends Place {
  readonly state: "requested" | "written" | "failed";
  /** The faults of each draft that the final checks refused. */
  readonly refusals: readonly (readonly string[])[];
  readonly text: string | undefined;
  /** Why it failed, or why it is the fallback. */
  readonly cause: Cause | undefined;
}

export interface End extends Partial<EventData<"task.committed">>, Partial<EventData<"task.cancelled">> {
  readonly status: (typeof EndStatus.options)[number];
}

export function waitsForPerson(status: Status): boolean {
  return status === "awaiting_confirmation" || status === "awaiting_review" || status === "in_doubt";
}

/** Ended, or waiting for a person: there is no point in a caller's waiting any longer. */
export function isSettled(status: Status): boolean {
  return status !== "queued" && status !== "running";
}

export function traceIdOf(task: Task): string {
  return task.request.traceparent.slice(3, 35);
}

export function openReview(task: Task): Review | undefined {
  return task.review?.state === "open" && !task.end && !task.abort ? task.review : undefined;
}

/** The verdict under which steps may run now. */
export function approvalOf(task: Task): Review | undefined {
  return task.review?.verdict === "approve" && !task.voided ? task.review : undefined;
}

export function reviewId(taskId: string, seq: number): string {
  return `${taskId}.${seq}`;
}

export function parseReviewId(id: string): { readonly taskId: string; readonly seq: number } {
  const [taskId = "", seq] = id.split(".");
  return { taskId, seq: Number(seq) };
}

/** Sessions belong to their submitter, whose name cannot hold a line break. */
export function sessionKey(submitter: string, session: string): string {
  return `${submitter}\n${session}`;
}

export function sessionKeyOf({ request }: Task): string | undefined {
  return request.session === undefined ? undefined : sessionKey(request.submitter, request.session);
}
