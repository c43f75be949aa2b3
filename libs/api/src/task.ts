import { Effect, PlanSource, STATUSES } from "@plancommit/task";
import { z } from "zod";
import { json, jsonObject, label, position, text, time } from "./fields.ts";

export const Status = z.enum(STATUSES);
export type Status = z.infer<typeof Status>;

export const Action = z.strictObject({ intent: text, params: jsonObject }).meta({ id: "Action" });
export type Action = z.infer<typeof Action>;

export const Plan = z
  .object({
    analysis: text,
    actions: z.array(Action),
    alternatives: z.array(Action),
    confidence: z.number(),
    done: z.boolean().optional().describe("False asks for another round."),
    source: PlanSource.describe("Who made the plan."),
  })
  .meta({ id: "Plan" });
export type Plan = z.infer<typeof Plan>;

export const Origin = z
  .strictObject({ source: label(1024), id: label() })
  .meta({ id: "Origin", description: "The CloudEvent that a task came in." });

export const Doubt = z
  .object({
    call: z.int(),
    attempt: z.int(),
    tool: text,
    step: text,
    purpose: text.describe("`do`, or `undo` for a call that takes an effect back."),
    effect: Effect.optional(),
    args: jsonObject,
    idempotency_key: text.describe("What the tool was sent, to look for in its records."),
    code: text,
    reason: text,
  })
  .meta({ id: "Doubt", description: "A call that may or may not have happened." });
export type Doubt = z.infer<typeof Doubt>;

const Question = z.object({
  text,
  digest: text,
  alternatives: z.array(Action).describe("Each can be chosen by its index."),
  missing: z.array(text).describe("Values that must be given in words before the plan can run."),
});

const Waiting = z.object({
  for: text.describe("`planner`, `turn`, `review`, `confirmation`, `resolution`, or the code of a delay."),
  since: time,
  until: time.optional(),
});

export const TaskSummary = z
  .object({
    id: text,
    workflow: text,
    version: text,
    session: text.nullable(),
    submitter: text,
    status: Status,
    accepted_at: time,
    updated_at: time,
  })
  .meta({ id: "TaskSummary" });
export type TaskSummary = z.infer<typeof TaskSummary>;

export const Task = z
  .object({
    ...TaskSummary.shape,
    seq: z.int().describe("Its last event."),
    message: text.describe("The status, in words fit for the requester."),
    reason: text.nullable().describe("The internal reason for the status."),
    codes: z.array(text).describe("The reason as stable codes."),
    trace_id: text,
    input: jsonObject.optional(),
    plan: Plan.nullable(),
    output: json.describe("Null until the task is committed."),
    waiting: Waiting.optional(),
    review: z.object({ id: text, digest: text, queue: text }).optional(),
    question: Question.optional(),
    doubt: Doubt.optional(),
    remaining_effects: z
      .array(z.object({ call: z.int(), tool: text, action: z.int(), step: text }))
      .optional()
      .describe("What a failed task did, or may have done, and did not undo."),
    origin: Origin.optional(),
    ended_at: time.optional(),
    successor: text.optional().describe("In a chat, the task whose question this one answered."),
    erased: z.boolean().optional(),
  })
  .meta({ id: "Task" });
export type Task = z.infer<typeof Task>;

export const TaskEvent = z
  .object({ seq: z.int(), type: text, service: text, at: time, trace_id: text, span_id: text })
  .catchall(json.optional())
  .meta({ id: "TaskEvent", description: "One step of a task's lineage. Its other fields depend on its type." });
export type TaskEvent = z.infer<typeof TaskEvent>;

export const ReplyPart = z
  .object({
    kind: z.enum(["start", "text", "settled"]).describe("`start` voids the action's earlier text. `settled` is last."),
    position,
    action: z.int().optional(),
    text: text.optional(),
    task: Task.optional().describe("With `settled`. Its output is the final word."),
  })
  .meta({ id: "ReplyPart" });
export type ReplyPart = z.infer<typeof ReplyPart>;
