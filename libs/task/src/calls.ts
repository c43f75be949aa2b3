import type { Invocation, Place, Reservation } from "./plan.ts";
import type { Call, Review, Task, Text } from "./task.ts";

/** The code of a call that the executor would not send, because it is not the one that was approved. */
export const APPROVAL_MISMATCH = "approval_mismatch";

export function isOpen({ state }: Call): boolean {
  return state !== "succeeded" && state !== "failed";
}

/** The `Idempotency-Key`. It never names the attempt, so that a tool can tell a retry. */
export function callKey(task: Task, { round, action, step, item, purpose }: Call): string {
  return `${task.id}:${round}:${action}:${step}:${item ?? 0}:${purpose}`;
}

export function samePlace(left: Place, right: Place): boolean {
  return left.step === right.step && left.action === right.action && left.item === right.item;
}

/** The calls made for the current plan, leaving out stale facts and checks. */
export function currentCalls(task: Task, purpose: Call["purpose"]): Call[] {
  const since = purpose === "fact" || purpose === "check" ? task.factsSince : 0;
  return task.calls.filter(
    (call) => call.purpose === purpose && call.proposalSeq === task.proposal?.seq && call.id > since,
  );
}

/** What a review showed of a `do` or `undo`. A step whose list was not known then stands for all of its items. */
export function plannedFor(review: Review | undefined, call: Call): Invocation | undefined {
  const planned = review?.calls.find(
    ({ action, step, item, each }) =>
      action === call.action && step === call.step && (each !== undefined || item === call.item),
  );
  return call.purpose === "undo" ? planned?.undo : planned;
}

export function textAt(task: Task, place: Place): Text | undefined {
  return task.texts.find((text) => samePlace(text, place));
}

/** Whether any effect has been claimed: in the whole task, or under the current plan. */
export function effectsBegun(task: Task, within: "task" | "plan" = "task"): boolean {
  return task.calls.some(
    (call) => call.firstClaimedAt !== undefined && (within === "task" || call.proposalSeq === task.proposal?.seq),
  );
}

export function undoOf(task: Task, done: Call): Call | undefined {
  return task.calls.find((call) => call.purpose === "undo" && call.round === done.round && samePlace(call, done));
}

/** The effects that happened, or may have, and were not undone. */
export function remainingEffects(task: Task): Call[] {
  return task.calls.filter(
    (call) => call.purpose === "do" && mayHaveHappened(call) && undoOf(task, call)?.state !== "succeeded",
  );
}

/** An action keeps its share of each guard until its task has ended with none of that action's effects remaining. */
export function heldReservations(task: Task): readonly Reservation[] {
  if (task.reservations.length === 0) return [];
  const remaining = task.end && task.end.status !== "committed" ? remainingEffects(task) : undefined;
  return task.reservations
    .filter(
      ({ round, reservation }) =>
        remaining?.some((call) => call.round === round && call.action === reservation.action) ?? true,
    )
    .map(({ reservation }) => reservation);
}

function mayHaveHappened({ firstClaimedAt, state, uncertain }: Call): boolean {
  return firstClaimedAt !== undefined && (state === "succeeded" || state === "claimed" || uncertain);
}
