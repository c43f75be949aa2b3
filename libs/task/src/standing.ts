import { remainingEffects } from "./calls.ts";
import { route } from "./route.ts";
import { openReview, type Status, type Task } from "./task.ts";

const MESSAGES: Readonly<Record<Status, string>> = {
  queued: "We have your request, and it is next in line.",
  running: "We are working on your request.",
  awaiting_confirmation: "Please confirm what you would like us to do.",
  awaiting_review: "Someone on our team will look at your request.",
  in_doubt: "We are checking whether your request went through. Please do not send it again.",
  committed: "Your request is done.",
  rejected: "We could not accept your request.",
  failed: "We could not complete your request, and nothing was changed.",
  cancelled: "Your request was cancelled.",
};

const LONGEST_MESSAGE = 20_000;

/** Words that are fit for the requester: they name no rule, tool or reviewer. */
export function messageOf(task: Task): string {
  if (task.status === "failed" && (task.erased || remainingEffects(task).length > 0)) {
    return "We could not complete your request, though part of it may have been done.";
  }
  const { output } = task.end ?? {};
  if (typeof output === "string" && output !== "" && output.length <= LONGEST_MESSAGE) return output;
  return task.end?.message ?? openReview(task)?.question ?? MESSAGES[task.status];
}

/** The internal reason for the status. */
export function reasonOf(task: Task): string | undefined {
  const reasons = causesOf(task).map(({ reason }) => reason);
  const changed = openReview(task)?.changed;
  return (changed ? [changed, ...reasons] : reasons).join(" ") || undefined;
}

/** The reason as codes, which hold nothing of the task's content. */
export function codesOf(task: Task): string[] {
  return [...new Set(causesOf(task).map(({ code }) => code))];
}

export const DEFAULT_QUEUE = "default";
export const SAMPLES_QUEUE = "samples";

/** The queue whose reviewers may act on a task now. */
export function reviewQueueOf({ end, review }: Task): string {
  return end ? SAMPLES_QUEUE : (review?.queue ?? DEFAULT_QUEUE);
}

export interface Wait {
  /** `planner`, `turn`, `review`, `confirmation`, `resolution`, or a delay's code. */
  readonly for: string;
  readonly since: number;
  readonly until?: number | undefined;
}

export function waitOf(task: Task): Wait | undefined {
  if (task.end) return undefined;
  const since = task.statusSince;
  if (task.status === "in_doubt") return { for: "resolution", since };
  if (task.status === "awaiting_review") return { for: "review", since, until: task.review?.expiresAt };
  if (task.status === "awaiting_confirmation") return { for: "confirmation", since, until: task.review?.expiresAt };
  if (route(task)?.after === "turn") return { for: "turn", since };
  if (task.delay) return { for: task.delay.code, since: task.delay.since, until: task.delay.until };
  return task.status === "queued" ? { for: "planner", since } : undefined;
}

function causesOf(task: Task): readonly { readonly code: string; readonly reason: string }[] {
  const { end } = task;
  if (end) return end.code === undefined ? (end.warnings ?? []) : [{ code: end.code, reason: end.reason ?? "" }];
  const doubt = task.calls.find(({ state }) => state === "in_doubt")?.cause ?? task.abort ?? task.delay;
  if (doubt) return [doubt];
  return openReview(task)?.findings.filter(({ verdict }) => verdict !== "approve") ?? [];
}
