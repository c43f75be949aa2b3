import { z } from "zod";
import { comment, label, next, page, text, time } from "../fields.ts";
import type { Operations } from "../operation.ts";
import { QueueUpdate, Review } from "../review.ts";
import { Action, Task } from "../task.ts";
import { Intent } from "../workflow.ts";

const id = label().describe("The item of the inbox.");
const queue = label().optional().describe("Without it, every queue that the caller may work on.");
const roles = ["reviewer"] as const;

export const reviewOperations = {
  listReviews: {
    summary: "List what waits for a reviewer: urgent items first, then the oldest.",
    method: "GET",
    path: "/reviews",
    roles,
    request: z.strictObject({ queue, ...page }),
    response: z.object({ reviews: z.array(Review), next }),
  },
  streamReviews: {
    summary: "Follow the front of the queue. The first update holds all of it.",
    method: "GET",
    path: "/reviews/stream",
    stream: {},
    roles,
    request: z.strictObject({ queue, limit: page.limit }),
    response: QueueUpdate,
  },
  listQueues: {
    summary: "Count what waits in each queue.",
    method: "GET",
    path: "/queues",
    roles: ["reviewer", "analyst"],
    request: z.strictObject({}),
    response: z.object({ queues: z.array(z.object({ name: text, count: z.int() })) }),
  },
  getReview: {
    summary: "Read one item, with the intents that an edit may use.",
    method: "GET",
    path: "/reviews/{id}",
    roles,
    request: z.strictObject({ id }),
    response: z.object({ ...Review.shape, intents: z.array(Intent), max_actions: z.int() }),
  },
  decideReview: {
    summary: "Approve, reject or edit a plan. An edited plan is checked and judged afresh.",
    method: "POST",
    path: "/reviews/{id}/decision",
    query: ["wait"],
    roles,
    request: z.strictObject({
      id,
      decision: z.enum(["approve", "reject", "edit"]),
      digest: label().describe("That of the plan which the reviewer saw."),
      actions: z.array(Action).optional().describe("With `edit`: the whole new plan."),
      comment,
      wait: label(32).optional(),
    }),
    response: Task,
  },
  claimReview: {
    summary: "Keep other reviewers off an item for a few minutes. Claiming again renews it.",
    method: "POST",
    path: "/reviews/{id}/claim",
    roles,
    request: z.strictObject({ id }),
    response: z.object({ by: text, until: time }),
  },
  releaseReview: {
    summary: "Let go of a claim.",
    method: "DELETE",
    path: "/reviews/{id}/claim",
    roles,
    request: z.strictObject({ id }),
    response: z.object({}),
  },
  judgeSample: {
    summary: "Say whether a sampled automatic commit was right.",
    method: "POST",
    path: "/reviews/{id}/judgement",
    roles,
    request: z.strictObject({ id, right: z.boolean(), comment }),
    response: Task,
  },
} as const satisfies Operations;
