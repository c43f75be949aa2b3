import { Effect, Verdict } from "@plancommit/task";
import { z } from "zod";
import { json, jsonObject, text, time } from "./fields.ts";
import { Doubt, Plan } from "./task.ts";

const invocation = {
  tool: text,
  effect: Effect,
  idempotent: z.boolean(),
  args: jsonObject,
  pending: z.record(text, text).optional().describe("The expressions of the arguments that are not known yet."),
};

export const PlannedCall = z
  .object({
    action: z.int(),
    step: text,
    item: z.int().optional(),
    ...invocation,
    when: text.optional().describe("A condition that cannot be worked out yet."),
    each: text.optional().describe("A list that is not known yet. The call is made for each of its items."),
    undo: z.object(invocation).optional(),
  })
  .meta({ id: "PlannedCall" });
export type PlannedCall = z.infer<typeof PlannedCall>;

export const MadeCall = z
  .object({ action: z.int(), step: text, tool: text, args: jsonObject, state: text, result: json.optional() })
  .meta({ id: "MadeCall" });
export type MadeCall = z.infer<typeof MadeCall>;

export const Review = z
  .object({
    id: text,
    kind: z.enum(["review", "in_doubt", "sample"]).describe("To be decided, resolved or judged, in that order."),
    task_id: text,
    seq: z.int().describe("The task's last event."),
    workflow: text,
    version: text,
    submitter: text,
    session: text.nullable(),
    queue: text,
    urgent: z.boolean(),
    since: time,
    expires_at: time.optional(),
    digest: text.describe("Covers the plan and its calls. A decision must repeat it."),
    input: jsonObject,
    remarks: z.array(z.object({ question: text, text })).describe("What the requester added when asked."),
    reasons: z.array(text).describe("Why it is here."),
    findings: z.array(z.object({ code: text, reason: text, verdict: Verdict, action: z.int().optional() })),
    changed: text.optional().describe("Why it is back after an approval."),
    blocked: text.optional().describe("Why it cannot be approved as it stands."),
    plan: Plan.nullable(),
    facts: z.array(MadeCall),
    calls: z.array(PlannedCall).describe("Exactly what an approval lets run."),
    history: z.array(MadeCall).describe("The task's steps that have already run."),
    approved_by: z.array(text),
    approvals_needed: z.int(),
    claim: z.object({ by: text, until: time }).optional(),
    doubt: Doubt.optional(),
    output: json.optional().describe("What a sampled task answered."),
  })
  .meta({ id: "Review", description: "An item of the inbox." });
export type Review = z.infer<typeof Review>;

export const QueueUpdate = z
  .object({
    order: z.array(text).describe("The ids now at the front of the queue."),
    changed: z.array(Review).describe("Those that are new to this stream, or have changed."),
    removed: z.array(text),
    more: z.boolean().describe("Whether others wait behind them."),
  })
  .meta({ id: "QueueUpdate" });
export type QueueUpdate = z.infer<typeof QueueUpdate>;
