import { isJsonObject, type Json, type JsonObject, UNKNOWN } from "@plancommit/task";
import { LRUCache } from "lru-cache";
import { mapValues } from "./compile/fields.ts";
import { propertiesOf, requiredOf } from "./json-schema.ts";
import type { Workflow } from "./workflow.ts";

/** Shortlists differ from task to task, so each workflow keeps only its recent ones. */
const caches = new WeakMap<Workflow, LRUCache<string, JsonObject>>();

/**
 * The JSON Schema of a plan, over all intents or those named. The same arguments give the same object.
 * `lenient` lets any param be null or absent, so that a model can say that the requester never gave it.
 */
export function planSchema(
  workflow: Workflow,
  intentNames?: readonly string[],
  { lenient = false }: { readonly lenient?: boolean } = {},
): JsonObject {
  const cache = caches.get(workflow) ?? new LRUCache<string, JsonObject>({ max: 256 });
  const key = `${lenient} ${intentNames?.toSorted().join(" ") ?? "*"}`;
  const cached = cache.get(key);
  if (cached) return cached;
  const schema = buildSchema(workflow, intentNames, lenient);
  caches.set(workflow, cache.set(key, schema));
  return schema;
}

function buildSchema(workflow: Workflow, names: readonly string[] | undefined, lenient: boolean): JsonObject {
  const branches = [...workflow.intents.values()]
    .filter(({ name }) => names?.includes(name) ?? true)
    .map(({ name, description, params }) => branch(name, description, withNulls(params.schema, lenient)));
  const action = { anyOf: [...branches, branch(UNKNOWN, "None of the other intents fits.", closed({}))] };
  const { rounds, planning } = workflow;
  return closed({
    analysis: { type: "string", description: "Brief reasoning, before any conclusion." },
    actions: { type: "array", items: action, minItems: rounds ? 0 : 1, maxItems: planning.maxActions },
    alternatives: { type: "array", description: "Other likely readings of the request, if any.", items: action },
    confidence: { type: "number", description: "How likely the actions are right.", minimum: 0, maximum: 1 },
    ...(rounds && { done: { type: "boolean", description: "False to plan again after seeing the results." } }),
  });
}

function branch(name: string, description: string, params: JsonObject): JsonObject {
  return { description, ...closed({ intent: { type: "string", enum: [name] }, params }) };
}

function closed(properties: JsonObject): JsonObject {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

/** A model under a strict schema cannot leave a key out, so it says null for what is optional. */
function withNulls(schema: JsonObject, lenient = false): JsonObject {
  if (isJsonObject(schema.items)) return { ...schema, items: withNulls(schema.items) };
  if (!schema.properties) return schema;
  const required = lenient ? [] : requiredOf(schema);
  const properties = mapValues(propertiesOf(schema), (property, key): Json => {
    if (!isJsonObject(property)) return property;
    return required.includes(key) ? withNulls(property) : nullable(withNulls(property));
  });
  return { ...schema, properties, required };
}

function nullable(schema: JsonObject): JsonObject {
  const { type, enum: values, aliases } = schema;
  if (type === undefined || ["const", "anyOf", "oneOf", "allOf", "not"].some((keyword) => keyword in schema)) {
    return { anyOf: [schema, { type: "null" }], ...(aliases && { aliases }) };
  }
  const including = (list: Json, item: Json) => [...new Set([list, item].flat())];
  return { ...schema, type: including(type, "null"), ...(values && { enum: including(values, null) }) };
}
