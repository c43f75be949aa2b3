import { isOpen } from "./calls.ts";
import { approvalOf, openReview, type Task } from "./task.ts";

/** The services that move a task on. */
export const STAGES = ["planner", "reviewer", "committer", "tool-executor"] as const;
export type Stage = (typeof STAGES)[number];

/** Who is next, and what they wait for first. */
export type Route =
  | { readonly stage: Stage; readonly after: "nothing" | "turn" | "lease" }
  | { readonly stage: Stage; readonly after: "timer"; readonly dueAt: number }
  | { readonly stage: Stage; readonly after: "pause"; readonly pause: string };

/** Nobody is next for a task that has ended, or that waits for a person without a time limit. */
export function route(task: Task): Route | undefined {
  if (task.end || task.status === "in_doubt") return undefined;
  const review = openReview(task);
  if (review) {
    return review.expiresAt === undefined ? undefined : { stage: "reviewer", after: "timer", dueAt: review.expiresAt };
  }
  if (wantsTurn(task) && !task.hasTurn) return { stage: "planner", after: "turn" };
  const stage = stageOf(task);
  if (task.calls.some(({ state }) => state === "claimed")) return { stage, after: "lease" };
  if (task.delay?.pause !== undefined) return { stage, after: "pause", pause: task.delay.pause };
  if (task.delay?.until !== undefined) return { stage, after: "timer", dueAt: task.delay.until };
  return { stage, after: "nothing" };
}

/** Whether the task holds its session's turn or is in line for it. */
export function wantsTurn(task: Task): boolean {
  return task.request.session !== undefined && !task.end && !openReview(task)?.yieldsTurn;
}

function stageOf(task: Task): Stage {
  if (task.calls.some(isOpen)) return "tool-executor";
  if (task.abort || task.proposal?.direct || approvalOf(task)) return "committer";
  if (task.texts.some(({ state }) => state === "requested")) return "committer";
  return task.proposal || task.abandoned ? "reviewer" : "planner";
}

/** Bulk tasks wait for the planner in a queue of their own, so that others never stand behind them. */
export const QUEUES = [...STAGES, "planner-bulk", "audit"] as const;
export type Queue = (typeof QUEUES)[number];

export function queueOf(task: Task, stage: Stage): Queue {
  return stage === "planner" && task.request.bulk ? "planner-bulk" : stage;
}
