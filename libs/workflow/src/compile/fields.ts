import { isJsonObject, type Json, type JsonObject } from "@plancommit/task";
import type { Field, Shape } from "../definition/field.ts";
import { compileSchema, mapObjects, propertiesOf } from "../json-schema.ts";
import type { Fields } from "../workflow.ts";

const OWN_KEYWORDS = new Set(["optional", "grounded", "hidden", "sensitive", "reference", "ask"]);
const REFERENCE = "^calls\\[[0-9]+\\](\\.[^.\\[\\]]+|\\[[0-9]+\\])*$";

export function compileFields(fields: Readonly<Record<string, Field>>, { allOptional = false } = {}): Fields {
  const properties = mapValues(fields, (field) => (field.reference ? asReference(field) : field));
  const schema = plainSchema({ type: "object", properties, ...(allOptional && { required: [] }) });
  const marked = (mark: keyof Field) => Object.keys(fields).filter((name) => fields[name]?.[mark] === true);
  const hasDefaults = JSON.stringify(schema).includes('"default":');
  // Compiled on first use, since most intents of a large workflow are rare.
  let validate: ReturnType<typeof compileSchema> | undefined;
  return {
    schema,
    hidden: marked("hidden"),
    sensitive: marked("sensitive"),
    grounded: marked("grounded"),
    references: marked("reference"),
    questions: mapValues(fields, ({ ask }) => ask),
    check(given) {
      const value = hasDefaults ? mapObjects(schema, given, withDefaults) : given;
      if (!isJsonObject(value)) return { ok: false, reason: "the value must be an object." };
      validate ??= compileSchema(schema, { trusted: true });
      const result = validate(value);
      return result.ok ? { ok: true, value } : result;
    },
  };
}

/** Standard JSON Schema, in which an object with listed properties admits no others unless it says so. */
export function plainSchema(shape: Shape): JsonObject {
  const { items, properties, additionalProperties, anyOf, oneOf, allOf, not } = shape;
  const schema = {
    ...shape,
    items: items && plainSchema(items),
    properties: properties && mapValues(properties, plainSchema),
    required: shape.required ?? (properties && Object.keys(properties).filter((key) => isRequired(properties[key]))),
    additionalProperties:
      typeof additionalProperties === "object"
        ? plainSchema(additionalProperties)
        : (additionalProperties ?? (properties && false)),
    anyOf: anyOf?.map(plainSchema),
    oneOf: oneOf?.map(plainSchema),
    allOf: allOf?.map(plainSchema),
    not: not && plainSchema(not),
  };
  const kept = (entry: [string, unknown]): entry is [string, Json] =>
    entry[1] !== undefined && !OWN_KEYWORDS.has(entry[0]);
  return Object.fromEntries(Object.entries<unknown>(schema).filter(kept));
}

export function mapValues<T, U>(record: Readonly<Record<string, T>>, change: (value: T, key: string) => U) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

function isRequired(shape: Shape | undefined): boolean {
  return !shape?.optional && shape?.default === undefined;
}

function asReference({ description, optional, aliases, default: usual }: Field): Shape {
  const how = "Give a path into an earlier call, such as calls[0].result.body, and not the value itself.";
  const told = description ? `${description} ${how}` : how;
  return { type: "string", pattern: REFERENCE, description: told, optional, aliases, default: usual };
}

function withDefaults(object: JsonObject, schema: JsonObject): JsonObject {
  const defaults = Object.entries(propertiesOf(schema)).flatMap(([key, property]) =>
    isJsonObject(property) && property.default !== undefined && !Object.hasOwn(object, key)
      ? [[key, mapObjects(property, property.default, withDefaults)]]
      : [],
  );
  return { ...object, ...Object.fromEntries(defaults) };
}
