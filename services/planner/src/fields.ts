import { isJsonObject, type Json, type JsonObject } from "@plancommit/task";
import { propertiesOf } from "@plancommit/workflow/json-schema";
import type { Fields } from "@plancommit/workflow/workflow";

export function fieldNames({ schema }: Fields): string[] {
  return Object.keys(propertiesOf(schema));
}

/** The values that a model may see. */
export function visible({ hidden }: Fields, values: JsonObject): JsonObject {
  if (hidden.length === 0) return values;
  return Object.fromEntries(Object.entries(values).filter(([name]) => !hidden.includes(name)));
}

/** The strings and numbers in a value, as text, without its keys. */
export function leavesOf(value: Json | undefined, found: string[] = []): string[] {
  if (Array.isArray(value) || isJsonObject(value)) for (const item of Object.values(value)) leavesOf(item, found);
  else if (value !== undefined && value !== null && typeof value !== "boolean") found.push(String(value));
  return found;
}
