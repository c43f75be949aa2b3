import { z } from "zod";
import { text } from "./fields.ts";

export const SourceProblem = z
  .object({ severity: z.enum(["error", "warning"]), file: text, line: z.int(), column: z.int(), message: text })
  .meta({ id: "SourceProblem" });
export type SourceProblem = z.infer<typeof SourceProblem>;

export const Problem = z
  .object({
    title: text,
    status: z.int(),
    code: text.describe("Stable, unlike the words."),
    detail: text,
    problems: z.array(SourceProblem).optional().describe("The mistakes in a workflow."),
  })
  .meta({ id: "Problem", description: "An error, as RFC 9457 describes." });
export type Problem = z.infer<typeof Problem>;
