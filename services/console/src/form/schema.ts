import { isJsonObject, type Json, type JsonObject } from "@plancommit/task/json";

export interface Property {
  readonly name: string;
  readonly schema: JsonObject;
  readonly required: boolean;
}

export function propertiesOf({ properties, required }: JsonObject): Property[] {
  return Object.entries(asObject(properties)).map(([name, schema]) => ({
    name,
    schema: asObject(schema),
    required: asList(required).includes(name) && asObject(schema).default === undefined,
  }));
}

/** Which control suits a schema. What no other can express is edited as JSON. */
export function controlOf(schema: JsonObject): "choice" | "text" | "number" | "object" | "list" | "json" {
  if (choicesOf(schema).length > 0) return "choice";
  if (schema.type === "string") return "text";
  if (schema.type === "number" || schema.type === "integer") return "number";
  if (schema.type === "object" && schema.properties && !schema.additionalProperties) return "object";
  return schema.type === "array" && schema.items ? "list" : "json";
}

export function choicesOf(schema: JsonObject): readonly Json[] {
  return schema.type === "boolean" ? [true, false] : asList(schema.enum);
}

export function asObject(value: Json | undefined): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function asList(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}
