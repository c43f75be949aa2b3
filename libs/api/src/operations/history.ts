import { Effect, SERVICES } from "@plancommit/task";
import { z } from "zod";
import { jsonObject, label, position, text, time } from "../fields.ts";
import type { Operations } from "../operation.ts";

const Journal = z
  .object({
    id: text,
    previous: text.optional().describe("The turn before it in its session."),
    events: z.array(
      z.object({
        seq: z.int(),
        type: text,
        version: z.int(),
        service: z.enum(SERVICES),
        at_ms: position,
        content: text.nullable().describe("JSON text, as it is stored. Erasure leaves none."),
      }),
    ),
  })
  .meta({ id: "Journal", description: "A task's events, whole and unmasked." });
export type Journal = z.infer<typeof Journal>;

export const historyOperations = {
  listHistory: {
    summary: "Read the journals of a workflow's latest tasks in bulk, oldest first.",
    method: "GET",
    path: "/workflows/{workflow}/history",
    roles: [],
    request: z.strictObject({
      workflow: label(),
      count: z.int().min(1).max(100_000_000).default(1000).describe("How many tasks to look at, over all pages."),
      since: time.optional().describe("Leaves out the tasks accepted before this."),
      refused: z.boolean().optional().describe("Only tasks in which a person may have refused a plan."),
      after: z.guid().optional().describe("The `through` of the page before. Give its `remaining` as `count`."),
    }),
    response: z.object({
      tasks: z.array(Journal),
      scanned: z.int().describe("How many tasks this page looked at."),
      remaining: z.int(),
      through: text,
    }),
  },
  listTurns: {
    summary: "Read the journal of a task, after those of the turns before it in its session.",
    method: "GET",
    path: "/workflows/{workflow}/history/{id}",
    roles: [],
    request: z.strictObject({ workflow: label(), id: z.guid(), earlier: z.int().min(0).max(50).default(0) }),
    response: z.object({ tasks: z.array(Journal) }),
  },
  listTools: {
    summary: "List what a verdict depends on of each tool. Addresses and secrets are left out.",
    method: "GET",
    path: "/tools",
    roles: [],
    request: z.strictObject({}),
    response: z.object({
      tools: z.array(
        z.object({ name: text, kind: text, effect: Effect, idempotent: z.boolean(), args: jsonObject.optional() }),
      ),
    }),
  },
} as const satisfies Operations;
