import { isJsonObject, type Json, type JsonObject, PlanSource } from "@plancommit/task";
import type { Sight, Use } from "../compile/compiler.ts";
import { mapValues } from "../compile/fields.ts";
import type { Draft } from "../compile/workflow.ts";
import { propertiesOf, typesOf } from "../json-schema.ts";
import type { Operator } from "../operator.ts";
import { type Path, startsWith } from "../problem.ts";
import type { Trail } from "../reads.ts";
import type { Fact, Intent, ModelStep, ToolStep } from "../workflow.ts";

export type Tools = Operator["tools"];

const ANYTHING = {};
const TEXT = { type: "string" };
const LIQUID_KEYS: readonly unknown[] = ["size", "first", "last"];
const PLAN = objectOf({
  analysis: TEXT,
  actions: { type: "array" },
  confidence: { type: "number" },
  source: { type: "string", enum: PlanSource.options },
  round: { type: "integer" },
});

/** The JSON Schema of all that an expression or a template can see. */
export function scopeSchema(draft: Draft, tools: Tools, sight: Sight): JsonObject {
  if (sight.migrating) return objectOf({ session: ANYTHING, now: ANYTHING });
  const { workflow } = draft;
  const intent = workflow.intents.get(sight.intent ?? "");
  const resultOf = (part: Fact | ToolStep | ModelStep | undefined): Json => {
    if (!part || part.kind === "lookup") return ANYTHING;
    if (part.kind === "model") return TEXT;
    const result = tools[part.tool]?.result ?? ANYTHING;
    return "each" in part && part.each && part.id !== sight.undoes ? { type: "array", items: result } : result;
  };
  const results = (ids: readonly string[], parts: readonly (Fact | ToolStep | ModelStep)[] = []) =>
    objectOf(Object.fromEntries(ids.map((id) => [id, resultOf(parts.find((part) => part.id === id))])));
  const visible = {
    input: workflow.input.schema,
    params: intent ? paramsOf(intent) : anyIntentsParams(draft),
    facts: results(sight.facts, intent?.facts),
    steps: results(sight.steps, intent?.steps),
    session: workflow.session.variables.schema,
    plan: PLAN,
    caller: objectOf({ name: TEXT }),
    now: ANYTHING,
    calls: { type: "array" },
  };
  if (sight.itemOf === undefined) return objectOf(visible);
  const step = intent?.steps.findIndex(({ id }) => id === sight.itemOf) ?? 0;
  const list = useAt(draft, ["intents", sight.intent ?? "", "steps", step, "each"])?.trail;
  return objectOf({ ...visible, item: (list && schemaAt(objectOf(visible), [...list, 0])) ?? ANYTHING });
}

export function useAt({ uses }: Draft, path: Path): Use | undefined {
  return uses.find((use) => use.path.length === path.length && startsWith(use.path, path));
}

export function schemaAt(schema: Json, trail: Trail): Json | undefined {
  return follow(schema, trail)[trail.length];
}

/** The schemas along a trail, starting with the one given. It ends early where a schema rules the next key out. */
export function follow(schema: Json, trail: Trail, language: "cel" | "liquid" = "cel"): Json[] {
  const schemas = [schema];
  for (const key of trail) {
    const builtIn = language === "liquid" && schemas.length > 2 && LIQUID_KEYS.includes(key);
    const next = memberOf(schemas.at(-1), key) ?? (builtIn ? ANYTHING : undefined);
    if (next === undefined) break;
    schemas.push(next);
  }
  return schemas;
}

function memberOf(schema: Json | undefined, key: Trail[number]): Json | undefined {
  if (!isJsonObject(schema)) return ANYTHING;
  const [types, properties] = [typesOf(schema), propertiesOf(schema)];
  if (typeof key !== "string" && (types.includes("array") || schema.items)) return schema.items ?? ANYTHING;
  if (types.length > 0 && !types.includes("object")) return undefined;
  if (typeof key !== "string") return ANYTHING;
  if (Object.hasOwn(properties, key)) return properties[key];
  if (schema.additionalProperties) return schema.additionalProperties;
  const listsAll =
    schema.properties && !["patternProperties", "anyOf", "oneOf", "allOf", "$ref"].some((word) => word in schema);
  return listsAll ? undefined : ANYTHING;
}

/** A reference is a path in the plan, and whatever it points to in an expression. */
function paramsOf({ params: { schema, references } }: Intent): JsonObject {
  return {
    ...schema,
    properties: mapValues(propertiesOf(schema), (field, name) => (references.includes(name) ? ANYTHING : field)),
  };
}

function anyIntentsParams({ definition }: Draft): JsonObject {
  const names = Object.values(definition.intents).flatMap(({ params }) => Object.keys(params));
  return objectOf(Object.fromEntries(names.map((name) => [name, ANYTHING])));
}

function objectOf(properties: JsonObject): JsonObject {
  return { type: "object", properties };
}
