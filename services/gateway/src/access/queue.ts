import type { Task } from "@plancommit/task";

export const DEFAULT_QUEUE = "default";
export const SAMPLES_QUEUE = "samples";

/** The queue whose reviewers may act on a task now. */
export function queueOf({ end, review }: Task): string {
  return end ? SAMPLES_QUEUE : (review?.queue ?? DEFAULT_QUEUE);
}
