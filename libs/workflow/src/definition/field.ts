import type { Json } from "@plancommit/task";
import { z } from "zod";

/** Whatever YAML holds is JSON by the time that it gets here. */
export const json = z.custom<Json>((value) => value !== undefined);
export const count = z.int().positive();

const size = z.int().nonnegative();
const flag = (description: string) => z.boolean().optional().describe(description);
const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const type = z.enum(["string", "number", "integer", "boolean", "array", "object", "null"]);

const keywords = z
  .strictObject({
    type: z.union([type, z.array(type).min(1)]),
    title: z.string(),
    description: z.string().describe("What the value means. A model reads this."),
    examples: z.array(json),
    enum: z.array(scalar).min(1),
    const: scalar,
    pattern: z.string(),
    format: z.string().describe("Such as date, date-time, email, uri or uuid."),
    minLength: size,
    maxLength: size,
    minimum: z.number(),
    maximum: z.number(),
    exclusiveMinimum: z.number(),
    exclusiveMaximum: z.number(),
    multipleOf: z.number().positive(),
    minItems: size,
    maxItems: size,
    uniqueItems: z.boolean(),
    minProperties: size,
    maxProperties: size,
    required: z
      .array(z.string(), "expected a list of properties; for one field, write optional: true")
      .describe("Without it, each property is required unless optional or defaulted."),
    optional: z.boolean().describe("It may be left out."),
    default: json.describe("Its value when it is left out."),
    aliases: z.array(z.string()).describe("Other keys under which a model's reply may give it."),
  })
  .partial();

export interface Shape extends z.infer<typeof keywords> {
  items?: Shape | undefined;
  properties?: Record<string, Shape> | undefined;
  additionalProperties?: boolean | Shape | undefined;
  anyOf?: Shape[] | undefined;
  oneOf?: Shape[] | undefined;
  allOf?: Shape[] | undefined;
  not?: Shape | undefined;
}

const inner: z.ZodType<Shape> = z.lazy(() => shape);
const shape = keywords.extend({
  items: inner.optional(),
  properties: z.record(z.string(), inner).optional(),
  additionalProperties: z.union([z.boolean(), inner]).optional(),
  anyOf: z.array(inner).optional(),
  oneOf: z.array(inner).optional(),
  allOf: z.array(inner).optional(),
  not: inner.optional(),
});

const sensitive = flag("It is masked for analysts.");

export const InputField = shape.extend({ sensitive, hidden: flag("It never reaches a model.") });
export const VariableField = shape.extend({ sensitive });
export const ParamField = shape.extend({
  sensitive,
  grounded: flag("Its value must occur in what the user wrote, the session's state or a tool's result."),
  ask: z.string().optional().describe("The question for a requester who did not give it."),
  reference: flag("The model gives a path such as calls[0].result.body, and code fetches the value."),
});

export type Field = z.infer<typeof InputField> & z.infer<typeof ParamField>;
