import { type Draft, type Review, refuse, type Task } from "@plancommit/task";
import type { Workflow } from "@plancommit/workflow/workflow";

/** What nobody decided in time moves to another queue or is rejected. It is never approved. */
export function expire(workflow: Workflow, task: Task, { queue, verdict }: Review, now: number): Draft {
  const next = queue === undefined ? undefined : workflow.review.queues.get(queue)?.escalateTo;
  if (next !== undefined)
    return { type: "review.escalated", data: { queue: next, expiresAt: expiryOf(workflow, next, now) } };
  const [reason, message] =
    verdict === "confirm"
      ? ["The requester did not answer in time.", "We did not hear back in time, so we did not go ahead."]
      : [
          `Nobody in the queue ${queue} decided in time.`,
          "We could not look at your request in time. Please send it again.",
        ];
  return refuse(task, { code: "expired", reason, message });
}

export function expiryOf(workflow: Workflow, queue: string, now: number): number | undefined {
  const expiresMs = workflow.review.queues.get(queue)?.expiresMs;
  return expiresMs === undefined ? undefined : now + expiresMs;
}
