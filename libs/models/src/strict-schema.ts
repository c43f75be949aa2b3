import { isJsonObject, type Json, type JsonObject } from "@plancommit/task";

const LIMITS = { properties: 5000, depth: 10, characters: 120_000, enumValues: 1000 } as const;
const LONG_ENUM = { values: 250, characters: 15_000 } as const;
const BOUNDS = ["minimum", "maximum", "minItems", "maxItems"] as const;

interface Tally {
  readonly bounds: boolean;
  fits: boolean;
  properties: number;
  characters: number;
  enumValues: number;
}

/**
 * The schema in OpenAI's strict subset, or undefined where that cannot say it: a free-form object, a tuple, or too
 * much of anything. Patterns and formats are left to local validation, since servers differ on them, and a model
 * that is forced into a pattern invents a value to fit it.
 */
export function strictSchema(schema: JsonObject, { bounds }: { readonly bounds: boolean }): JsonObject | undefined {
  const tally: Tally = {
    bounds,
    fits: schema.type === "object" && !schema.anyOf && !schema.oneOf,
    properties: 0,
    characters: 0,
    enumValues: 0,
  };
  const strict = convert(schema, 0, tally);
  const $defs = isJsonObject(schema.$defs)
    ? members(schema.$defs, tally, (member) => convert(member, 0, tally))
    : undefined;
  const within = (["properties", "characters", "enumValues"] as const).every((unit) => tally[unit] <= LIMITS[unit]);
  if (!tally.fits || !within) return undefined;
  return $defs ? { ...strict, $defs } : strict;
}

function convert(node: Json | undefined, depth: number, tally: Tally): JsonObject {
  if (!isJsonObject(node) || node.allOf || node.prefixItems || depth > LIMITS.depth) return unfit(tally);
  if (typeof node.$ref === "string")
    return /^#(?:\/\$defs\/[^/]+)?$/.test(node.$ref) ? { $ref: node.$ref } : unfit(tally);
  const choices = node.anyOf ?? node.oneOf;
  if (Array.isArray(choices) && !node.properties)
    return { anyOf: choices.map((choice) => convert(choice, depth, tally)) };
  const values = node.const === undefined ? node.enum : [node.const];
  if (Array.isArray(values)) return convertEnum(values, tally);
  if (node.type === undefined) return unfit(tally);
  const types = [node.type].flat();
  const strict: Record<string, Json> = { type: node.type };
  for (const bound of tally.bounds ? BOUNDS : []) if (node[bound] !== undefined) strict[bound] = node[bound];
  if (types.includes("array")) strict.items = convert(node.items, depth + 1, tally);
  return types.includes("object") ? { ...strict, ...convertObject(node, depth + 1, tally) } : strict;
}

/** Every field is required there, so an optional one may be null instead. */
function convertObject(node: JsonObject, depth: number, tally: Tally): JsonObject {
  const isOpen = node.properties
    ? node.additionalProperties || node.patternProperties
    : node.additionalProperties !== false;
  if (isOpen || depth > LIMITS.depth) return unfit(tally);
  const required = new Set(Array.isArray(node.required) ? node.required : []);
  const properties = members(isJsonObject(node.properties) ? node.properties : {}, tally, (member, name) => {
    const strict = convert(member, depth, tally);
    return required.has(name) || allowsNull(strict)
      ? strict
      : { anyOf: [strict.anyOf ?? strict, { type: "null" }].flat() };
  });
  tally.properties += Object.keys(properties).length;
  return { properties, required: Object.keys(properties), additionalProperties: false };
}

function convertEnum(values: readonly Json[], tally: Tally): JsonObject {
  const characters = values.join("").length;
  tally.enumValues += values.length;
  tally.characters += characters;
  const types = [...new Set(values.map((value) => (value === null ? "null" : typeof value)))];
  const isLong = values.length > LONG_ENUM.values && characters > LONG_ENUM.characters;
  if (isLong || types.includes("object")) return unfit(tally);
  return { type: types.length === 1 ? types.join() : types, enum: values };
}

function members(object: JsonObject, tally: Tally, change: (member: Json, name: string) => Json): JsonObject {
  tally.characters += Object.keys(object).join("").length;
  return Object.fromEntries(Object.entries(object).map(([name, member]) => [name, change(member, name)]));
}

function allowsNull({ type, anyOf }: JsonObject): boolean {
  return Array.isArray(anyOf) ? anyOf.some(allowsNull) : [type].flat().includes("null");
}

function unfit(tally: Tally): JsonObject {
  tally.fits = false;
  return {};
}
