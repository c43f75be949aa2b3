import { z } from "zod";
import { json, text, time } from "./fields.ts";
import { taskOperations } from "./operations/tasks.ts";
import { Origin, Status } from "./task.ts";

const envelope = { specversion: z.literal("1.0"), id: text, source: text, type: text, traceparent: text.optional() };

export const Submitted = z
  .object({
    ...envelope,
    data: taskOperations.submitTask.request.pick({ workflow: true, input: true, session: true, priority: true }),
  })
  .meta({ id: "Submitted", description: "A submission. Its source and id are its idempotency key." });

export const Announced = z
  .object({
    ...envelope,
    subject: text.describe("The task's id."),
    time,
    data: z.object({
      task_id: text,
      seq: z.int().describe("Orders the events of one task."),
      status: Status,
      workflow: text,
      version: text,
      submitter: text,
      session: text.optional(),
      trace_id: text,
      submission: Origin.optional(),
      review: z.object({ id: text, digest: text, queue: text.optional() }).optional(),
      codes: z.array(text),
      output: json.optional().describe("Only where the workflow asks for it."),
      output_omitted: z.boolean().optional().describe("The output is too large for an event."),
    }),
  })
  .meta({
    id: "Announced",
    description: "A task has been queued over NATS, has ended, or has started or stopped waiting.",
  });

export const Refused = z
  .object({
    ...envelope,
    time,
    data: z.object({
      status: z.literal("refused"),
      workflow: text.optional(),
      submitter: text,
      submission: z.object({ source: text.optional(), id: text.optional() }).describe("As far as it could be read."),
      codes: z.array(text),
      reason: text,
    }),
  })
  .meta({ id: "Refused", description: "A submission did not become a task." });
