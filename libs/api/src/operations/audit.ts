import { z } from "zod";
import { label, text } from "../fields.ts";
import type { Operations } from "../operation.ts";
import { Alert, Report, ReportQuery } from "../report.ts";

const erased = z.object({ erased: z.array(text).describe("The ids of the tasks.") });

export const auditOperations = {
  getReport: {
    summary: "Read the scorecard and figures of the tasks accepted in a period.",
    method: "GET",
    path: "/report",
    roles: ["analyst"],
    request: ReportQuery,
    response: Report,
  },
  listAlerts: {
    summary: "List the alerts that are firing, then the latest that have cleared.",
    method: "GET",
    path: "/alerts",
    roles: ["analyst"],
    global: true,
    request: z.strictObject({}),
    response: z.object({ alerts: z.array(Alert) }),
  },
  eraseTask: {
    summary: "Destroy an ended task's content wherever it is kept. It answers once that is done.",
    method: "POST",
    path: "/tasks/{id}/erase",
    roles: [],
    global: true,
    request: z.strictObject({ id: label() }),
    response: erased,
  },
  eraseSession: {
    summary: "Destroy a session and the content of all its tasks, which must have ended.",
    method: "POST",
    path: "/sessions/{session}/erase",
    roles: [],
    global: true,
    request: z.strictObject({ session: label(), submitter: label().describe("Whose session it is.") }),
    response: erased,
  },
} as const satisfies Operations;
