import { z } from "zod";
import { jsonObject, label, text, time } from "../fields.ts";
import type { Operations } from "../operation.ts";

export const Session = z
  .object({
    session: text,
    submitter: text,
    states: z
      .array(
        z.object({ workflow: text, version: text, variables: jsonObject, summary: text.nullable(), active_at: time }),
      )
      .describe("What each workflow remembers."),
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
