import { z } from "zod";
import { count, json } from "./field.ts";

const file = z.string().describe("A file that holds the text, by its path from this one.");

export const Text = z.union([z.string(), z.strictObject({ file })]);
export type Text = z.infer<typeof Text>;

const Checks = z
  .strictObject({
    required: z.array(z.string()).describe("Phrases that must occur. Each is a template."),
    banned: z.array(z.string().min(1)).describe("Phrases that must not occur."),
    patterns: z.array(z.string()).describe("Regular expressions that must each match."),
    min_length: count,
    max_length: count,
    schema: z.record(z.string(), json).describe("The JSON Schema of a text whose format is json."),
    grounded: z.boolean().describe("No number, id, date or link that the prompt lacks."),
  })
  .partial();

export const WordingKeys = z
  .strictObject({
    template: Text.describe("Liquid. With a prompt too, a model polishes it."),
    prompt: Text.describe("Liquid that tells a model what to write. It sees no hidden input."),
    model: z.string().describe('One of the operator\'s models; "default" unless given.'),
    temperature: z.number().min(0).max(2),
    top_p: z.number().min(0).max(1),
    max_tokens: count,
    format: z.enum(["text", "markdown", "html", "json"]).describe("What values are escaped for; text unless given."),
    checks: Checks.describe("What the text must pass before it is released."),
    retries: z
      .int()
      .min(0)
      .max(5)
      .describe("How often a text that fails its checks is asked for again; 2 unless given."),
    fallback: Text.describe("The template to use when no text passes."),
  })
  .partial();

export const Reply = z.union([z.string(), WordingKeys.extend({ file: file.optional() })]);
export type WordingDefinition = Exclude<z.infer<typeof Reply>, string>;
