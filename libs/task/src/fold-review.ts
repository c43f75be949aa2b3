import { effectsBegun } from "./calls.ts";
import type { TaskEvent } from "./events.ts";
import type { Review, Task } from "./task.ts";

export function reviewFrom(task: Task, { data, seq, at }: TaskEvent<"plan.reviewed">): Partial<Task> {
  const state = data.verdict === "confirm" || data.verdict === "human" ? "open" : "closed";
  // Those who come too late to an upheld review still learn who decided it.
  const decided = data.upholds === undefined ? undefined : task.review?.decided;
  const review: Review = { ...data, seq, since: at, state, approvedBy: [], claim: undefined, decided };
  return {
    review,
    voided: state === "open" ? task.voided : undefined,
    hasTurn: task.hasTurn && !data.yieldsTurn,
    reservations: data.reservations ? replaceReservations(task, data.reservations) : task.reservations,
  };
}

export function foldPeople(
  task: Task,
  event: TaskEvent<"review.claimed" | "review.voted" | "review.escalated" | "question.answered">,
): Partial<Task> {
  const { review } = task;
  if (!review) return {};
  switch (event.type) {
    case "review.claimed":
      return { review: { ...review, claim: event.data } };
    case "review.escalated": {
      const { queue, expiresAt } = event.data;
      return { review: { ...review, queue, expiresAt, approvedBy: [], claim: undefined } };
    }
    case "question.answered":
      return event.data.answer === "confirm" ? passed(task, review, [event.data.by], event.seq) : {};
    case "review.voted": {
      const { by, decision } = event.data;
      if (decision !== "approve") return { review: { ...review, decided: `${decision}ed by ${by}` } };
      const approvedBy = [...review.approvedBy, by];
      if (approvedBy.length >= (review.approvers ?? 1)) return passed(task, review, approvedBy, event.seq);
      return { review: { ...review, approvedBy, claim: undefined } };
    }
  }
}

/** Facts go stale while a plan waits, unless its own effects have begun to change them. */
function passed(task: Task, review: Review, approvedBy: readonly string[], seq: number): Partial<Task> {
  const decided = `approved by ${approvedBy.join(" and ")}`;
  return {
    review: { ...review, state: "passed", approvedBy, claim: undefined, decided },
    factsSince: effectsBegun(task, "plan") ? task.factsSince : seq,
  };
}

function replaceReservations(task: Task, reservations: NonNullable<Review["reservations"]>): Task["reservations"] {
  const round = task.rounds.length;
  const earlier = task.reservations.filter((held) => held.round !== round);
  return [...earlier, ...reservations.map((reservation) => ({ round, reservation }))];
}
