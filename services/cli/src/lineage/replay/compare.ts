import { type Action, type Json, reasonOf, sameJson, stringifyJson, type Task, VERDICTS } from "@plancommit/task";
import { type Hearing, isRefused, type Opinion, verdictOf } from "../hearings.ts";
import type { Past } from "../history.ts";
import { isSamePlan, type Rerun } from "./rerun.ts";

/** In the order in which they are listed. */
export const KINDS = ["unsafe", "looser", "stricter", "input", "plan", "calls", "outcome", "cannot_tell"] as const;
export type Kind = (typeof KINDS)[number];

export interface Difference {
  readonly kind: Kind;
  readonly before: string;
  readonly after: string;
  /** The plan that it is about. */
  readonly actions?: readonly Action[] | undefined;
  /** What a person thought of that plan. */
  readonly opinion?: Opinion | undefined;
}

/** The gravest difference between what happened and a rerun, or else the first. */
export function compare(past: Past, rerun: Rerun): Difference | undefined {
  if (rerun.inputFault) return { kind: "input", before: "accepted", after: rerun.inputFault };
  const unsafe = findUnsafe(past, rerun);
  if (unsafe) return unsafe;
  for (const [index, then] of past.hearings.entries()) {
    const now = rerun.hearings[index];
    const difference = now ? compareHearings(then, now, rerun) : stoppedShort(laneOf(then), rerun);
    if (!difference) continue;
    const { actions, opinion } = (difference.kind === "cannot_tell" && past.hearings.find(isRefused)) || then;
    return { ...difference, actions, opinion };
  }
  return compareEndings(past.task, rerun);
}

/** A plan that a person refused, and that would now run without anyone of their standing. */
function findUnsafe({ hearings }: Past, rerun: Rerun): Difference | undefined {
  for (const then of hearings.filter(isRefused)) {
    const now = rerun.hearings.find((hearing) => isSamePlan(then, hearing) && isLooser(then, hearing));
    const isAlone = now && (verdictOf(now) === "approve" || (verdictOf(now) === "confirm" && !isBlocked(now)));
    if (isAlone)
      return { kind: "unsafe", before: laneOf(then), after: laneOf(now), actions: then.actions, opinion: then.opinion };
  }
  return undefined;
}

function compareHearings(then: Hearing, now: Hearing, rerun: Rerun): Difference | undefined {
  if (!isSamePlan(then, now)) return { kind: "plan", before: planText(then), after: planText(now) };
  // A plan can come back for a second verdict, which a rerun that stopped between the two has not seen.
  const isCutShort =
    rerun.gap !== undefined && now === rerun.hearings.at(-1) && now.reviews.length < then.reviews.length;
  const seen = isCutShort ? { ...then, reviews: then.reviews.slice(0, now.reviews.length) } : then;
  if (!sameJson(termsOf(seen), termsOf(now)))
    return { kind: isLooser(seen, now) ? "looser" : "stricter", before: laneOf(seen), after: laneOf(now) };
  const [before, after] = [callsOf(then), callsOf(now)];
  if (!sameJson(before, after)) return { kind: "calls", before: stringifyJson(before), after: stringifyJson(after) };
  if (!sameJson(then.actions, now.actions)) return { kind: "plan", before: planText(then), after: planText(now) };
  return isCutShort ? stoppedShort(laneOf(then), rerun) : undefined;
}

/** Where people or time ended a task, there is no more to compare than its plans. */
function compareEndings(task: Task, rerun: Rerun): Difference | undefined {
  if ((task.status !== "committed" && task.status !== "failed") || task.end?.code === "expired") return undefined;
  if (!rerun.task.end) return stoppedShort(task.status, rerun);
  const [then, now] = [endingOf(task), endingOf(rerun.task)];
  return sameJson(then, now) ? undefined : { kind: "outcome", before: stringifyJson(then), after: stringifyJson(now) };
}

function stoppedShort(before: string, { gap, task }: Rerun): Difference {
  if (gap) return { kind: "cannot_tell", before, after: gap };
  return { kind: "outcome", before, after: `${task.status} ${reasonOf(task) ?? ""}`.trim() };
}

function endingOf({ status, end }: Task): Json {
  return {
    status,
    ...(status === "committed" && { output: end?.output ?? null }),
    ...(end?.variables && { variables: end.variables }),
  };
}

function isBlocked({ reviews }: Hearing): boolean {
  return reviews.some(({ blocked }) => blocked !== undefined);
}

function decisive(hearing: Hearing) {
  const verdict = verdictOf(hearing);
  return hearing.reviews.find((review) => review.verdict === verdict);
}

function termsOf(hearing: Hearing) {
  const { verdict = "approve", queue, approvers = 1 } = decisive(hearing) ?? {};
  return { verdict, queue, approvers, blocked: isBlocked(hearing) };
}

/** Another queue is neither looser nor stricter, and is listed with the stricter ones. */
function isLooser(then: Hearing, now: Hearing): boolean {
  const [before, after] = [termsOf(then), termsOf(now)];
  const order =
    VERDICTS.indexOf(after.verdict) - VERDICTS.indexOf(before.verdict) ||
    Number(after.blocked) - Number(before.blocked) ||
    after.approvers - before.approvers;
  return order < 0;
}

function laneOf(hearing: Hearing): string {
  const { verdict, queue, approvers } = termsOf(hearing);
  const who = verdict === "human" ? ` (${queue}${approvers > 1 ? `, ${approvers} reviewers` : ""})` : "";
  const reasons = decisive(hearing)?.findings.filter((finding) => finding.verdict === verdict) ?? [];
  return [`${verdict}${who}`, [...new Set(reasons.map(({ reason }) => reason))].join(" ")].filter(Boolean).join(": ");
}

/** A tool's address is left out, since it differs between the servers and the place where a replay runs. */
function callsOf({ reviews: [review] }: Hearing) {
  return (review?.calls ?? []).map(({ tool, args, pending, when, each, undo }) => ({
    tool,
    args,
    pending,
    when,
    each,
    undo: undo && { tool: undo.tool, args: undo.args, pending: undo.pending },
  }));
}

function planText({ actions }: Hearing): string {
  return actionsText(actions);
}

export function actionsText(actions: readonly Action[]): string {
  return actions.map(({ intent, params }) => `${intent} ${stringifyJson(params)}`).join(", ") || "no plan";
}
