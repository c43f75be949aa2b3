import { ExactNumber, isJsonObject, type Json, type JsonObject } from "@plancommit/task";
import { Ajv2020, type ErrorObject } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { compareNumbers, isNumeric, isWhole, remainder } from "./numbers.ts";
import { pathText } from "./problem.ts";
import type { Checked } from "./workflow.ts";

const MAX_REASONS = 5;

/** Throws if the schema is invalid. A reason names the place and the rule, and never quotes the value. */
export function compileSchema(schema: JsonObject, { trusted = false } = {}): (value: Json) => Checked<Json> {
  // An instance keeps all that it has compiled, so a shared one would grow with every version.
  const ajv = new Ajv2020({
    allErrors: true,
    ownProperties: true,
    strictTypes: false,
    strictTuples: false,
    meta: !trusted,
    validateSchema: !trusted,
    keywords: ["aliases"],
  });
  formats.default(ajv);
  // In binary, 19.99 is no multiple of 0.01.
  ajv.removeKeyword("multipleOf").addKeyword({
    keyword: "multipleOf",
    type: "number",
    errors: false,
    error: { message: ({ schema: step }) => `must be a multiple of ${step}` },
    validate: (step: number, value: number) => remainder(value, step) === 0,
  });
  const { $schema, ...rules } = schema;
  const validate = ajv.compile(rules);
  return (value) =>
    validate(withDoubles(value)) ? { ok: true, value } : { ok: false, reason: explain(validate.errors ?? []) };
}

export function propertiesOf(schema: Json | undefined): JsonObject {
  return isJsonObject(schema) && isJsonObject(schema.properties) ? schema.properties : {};
}

export function requiredOf(schema: Json | undefined): string[] {
  return isJsonObject(schema) && Array.isArray(schema.required) ? schema.required.map(String) : [];
}

/** The JSON types that it admits, with integers counted as numbers. None means that it does not say. */
export function typesOf(schema: Json | undefined): string[] {
  if (!isJsonObject(schema)) return [];
  const values: Json[] = Array.isArray(schema.enum) ? schema.enum : schema.const === undefined ? [] : [schema.const];
  const types = schema.type === undefined ? values.map(typeOf) : [schema.type].flat().map(String);
  return [...new Set(types.map((type) => (type === "integer" ? "number" : type)))];
}

export function typeOf(value: Json): string {
  return value === null ? "null" : isNumeric(value) ? "number" : Array.isArray(value) ? "array" : typeof value;
}

/** Rebuilds each object of a value that the schema describes, innermost first. */
export function mapObjects(
  schema: Json | undefined,
  value: Json,
  change: (object: JsonObject, schema: JsonObject) => JsonObject,
): Json {
  if (!isJsonObject(schema)) return value;
  if (Array.isArray(value)) return schema.items ? value.map((item) => mapObjects(schema.items, item, change)) : value;
  if (!isJsonObject(value) || !schema.properties) return value;
  const properties = propertiesOf(schema);
  const entries = Object.entries(value).map(([key, item]) => [key, mapObjects(properties[key], item, change)]);
  return change(Object.fromEntries(entries), schema);
}

/** Ajv knows only doubles. Whatever holds no exact number is returned as it is. */
function withDoubles(value: Json): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof ExactNumber) return nearestDouble(value);
  const before: Json[] = Object.values(value);
  const after = before.map(withDoubles);
  if (after.every((item, index) => item === before[index])) return value;
  return Array.isArray(value) ? after : Object.fromEntries(Object.keys(value).map((key, index) => [key, after[index]]));
}

/** 100.00000000000000001 must pass neither as an integer nor for a maximum of 100. */
function nearestDouble(value: ExactNumber): number {
  const double = Number(value.digits);
  if (!Number.isSafeInteger(double) || isWhole(value)) return double;
  return double + compareNumbers(value, double) * Math.max(Math.abs(double) * Number.EPSILON, Number.MIN_VALUE);
}

function explain(errors: readonly ErrorObject[]): string {
  const reasons = new Set(errors.slice(0, MAX_REASONS).map(reasonOf));
  const more = errors.length > MAX_REASONS ? `; and ${errors.length - MAX_REASONS} more` : "";
  return `${[...reasons].join("; ")}${more}.`;
}

function reasonOf({ instancePath, keyword, params, message }: ErrorObject): string {
  const named: string | undefined = params.missingProperty ?? params.additionalProperty;
  const keys = [...instancePath.split("/").slice(1), ...(named === undefined ? [] : [named])];
  const place = pathText(keys.map((key) => (/^\d{1,9}$/.test(key) ? Number(key) : key.slice(0, 64)))) || "the value";
  if (keyword === "required") return `${place} is required`;
  if (keyword === "additionalProperties") return `${place} is not a known field`;
  if (keyword !== "enum") return `${place} ${message}`;
  const allowed: Json[] = params.allowedValues;
  return `${place} must be one of ${allowed
    .slice(0, 50)
    .map((item) => JSON.stringify(item))
    .join(", ")}`;
}
