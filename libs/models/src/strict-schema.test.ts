import { expect, test } from "vitest";
import { strictSchema } from "./strict-schema.ts";

const holding = (field) => ({ type: "object", properties: { field }, required: ["field"] });
const strict = (schema) => strictSchema(schema, { bounds: true });
const names = (count, length = 1) => Array.from({ length: count }, (_, index) => String(index).padStart(length, "x"));

test("requires every field, lets an optional one be null, and keeps their order", () => {
  const properties = {
    id: { type: "string", pattern: "^A\\d+$", aliases: ["order"] },
    kind: { const: "refund" },
    tags: { type: "array", items: { enum: ["a", null] }, maxItems: 3, uniqueItems: true },
    either: { oneOf: [{ type: "number" }, { $ref: "#/$defs/empty" }] },
  };
  const $defs = { empty: { type: "object", additionalProperties: false } };

  expect(strict({ type: "object", properties, required: ["id", "kind"], $defs })).toStrictEqual({
    type: "object",
    properties: {
      id: { type: "string" },
      kind: { type: "string", enum: ["refund"] },
      tags: {
        anyOf: [
          { type: "array", maxItems: 3, items: { type: ["string", "null"], enum: ["a", null] } },
          { type: "null" },
        ],
      },
      either: { anyOf: [{ type: "number" }, { $ref: "#/$defs/empty" }, { type: "null" }] },
    },
    required: ["id", "kind", "tags", "either"],
    additionalProperties: false,
    $defs: { empty: { type: "object", properties: {}, required: [], additionalProperties: false } },
  });
});

test.each([
  ["a free-form object", { type: "object" }],
  ["any value", {}],
  ["a tuple", { type: "array", prefixItems: [{ type: "string" }] }],
  ["a reference to elsewhere", { $ref: "other.json" }],
  ["1,001 enum values", { enum: names(1001) }],
  ["one long enum", { enum: names(251, 60) }],
  [
    "5,001 fields",
    { type: "object", properties: Object.fromEntries(names(5000).map((name) => [name, { type: "string" }])) },
  ],
  ["11 levels", names(10).reduce(holding, { type: "string" })],
])("cannot say %s", (_name, field) => {
  expect(strict(holding(field))).toBeUndefined();
});
