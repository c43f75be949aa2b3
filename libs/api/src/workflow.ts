import { z } from "zod";
import { jsonObject, label, text, time } from "./fields.ts";

export const Intent = z
  .object({ name: text, description: text, examples: z.array(text), params: jsonObject.describe("A JSON Schema.") })
  .meta({ id: "Intent" });
export type Intent = z.infer<typeof Intent>;

export const Workflow = z
  .object({
    name: text,
    version: text,
    description: text.optional(),
    mode: z.enum(["task", "chat"]),
    input: jsonObject.describe("A JSON Schema."),
    intents: z.array(Intent),
    paused: z.boolean(),
  })
  .meta({ id: "Workflow" });
export type Workflow = z.infer<typeof Workflow>;

export const Source = z
  .strictObject({
    file: label(1024).describe("Its path within the project, for messages."),
    text,
    files: z.record(text, text).default({}).describe("The prompts and templates that it names, by path."),
  })
  .meta({ id: "Source" });
export type Source = z.infer<typeof Source>;

export const Change = z
  .object({ kind: z.enum(["added", "removed", "retyped", "changed"]), path: text, detail: text })
  .meta({ id: "Change", description: "One difference from the version before." });
export type Change = z.infer<typeof Change>;

export const Deployment = z
  .object({
    workflow: text,
    version: text,
    kind: z.enum(["deploy", "rollback", "retire"]),
    by: text,
    at: time,
    changes: z.array(Change),
  })
  .meta({ id: "Deployment" });
export type Deployment = z.infer<typeof Deployment>;

export const Release = z
  .object({
    workflow: text,
    version: text,
    previous: text.optional(),
    unchanged: z.boolean().describe("It was current already."),
    changes: z.array(Change),
    breaks_input: z.array(text).describe("Why input that callers send today may no longer pass."),
  })
  .meta({ id: "Release" });
export type Release = z.infer<typeof Release>;

export const Pause = z
  .object({ kind: z.enum(["workflow", "tool"]), name: text, by: text, since: time })
  .meta({ id: "Pause" });
export type Pause = z.infer<typeof Pause>;
