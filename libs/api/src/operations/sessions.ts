import { z } from "zod";
import { jsonObject, label, text } from "../fields.ts";
import type { Operations } from "../operation.ts";

const Memory = z
  .object({
    workflow: text,
    version: text,
    variables: jsonObject,
    summary: text.optional(),
    tasks: z.array(text).describe("The latest tasks since the last reset, oldest first."),
  })
  .describe("What one workflow remembers of the session.");

export const Session = z
  .object({
    session: text,
    submitter: text,
    workflows: z.array(Memory),
  })
  .meta({ id: "Session" });
export type Session = z.infer<typeof Session>;

const request = z.strictObject({
  session: label(),
  submitter: label().optional().describe("Whose session it is. Only an admin may name another."),
});

export const sessionOperations = {
  getSession: {
    summary: "Read a session's variables and summary.",
    method: "GET",
    path: "/sessions/{session}",
    roles: ["submitter"],
    request,
    response: Session,
  },
  resetSession: {
    summary: "Make a session forget its variables and history. Its tasks stay in the lineage.",
    method: "POST",
    path: "/sessions/{session}/reset",
    roles: ["submitter"],
    request,
    response: z.object({}),
  },
} as const satisfies Operations;
