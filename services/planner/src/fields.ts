import { isJsonObject, type Json } from "@plancommit/task";
import { propertiesOf } from "@plancommit/workflow/json-schema";
import type { Fields } from "@plancommit/workflow/workflow";

export function fieldNames({ schema }: Fields): string[] {
  return Object.keys(propertiesOf(schema));
}

/** The strings and numbers in a value, as text, without its keys. */
export function leavesOf(value: Json | undefined, found: string[] = []): string[] {
  if (Array.isArray(value) || isJsonObject(value)) for (const item of Object.values(value)) leavesOf(item, found);
  else if (value !== undefined && value !== null && typeof value !== "boolean") found.push(String(value));
  return found;
}
