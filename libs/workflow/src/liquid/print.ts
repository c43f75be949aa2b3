import { stringifyJson } from "@plancommit/task";
import { isNumeric, numberText } from "../numbers.ts";
import { zonedText } from "../time-zone.ts";
import type { Wording } from "../workflow.ts";

export type Format = Wording["format"];

const ENTITIES: Readonly<Record<string, string>> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot", "'": "#39" };

export const ESCAPES: Readonly<Record<Format, (text: string) => string>> = {
  text: (text) => text,
  html: (text) => text.replace(/[&<>"']/g, (character) => `&${ENTITIES[character]};`),
  json: (text) => JSON.stringify(text).slice(1, -1),
  // Marks that work anywhere, then those that start a list or underline a heading. 20.5 and A-17 stay as they are.
  markdown: (text) =>
    text
      .replace(/[\\`*_[\]<>|~&#]/g, "\\$&")
      .replace(/^([ \t]*)([-+=])(?!\d)/gm, "$1\\$2")
      .replace(/^([ \t]*\d+)([.)])(?=\s|$)/gm, "$1\\$2"),
};

/** Liquid would print null as nothing, and a reply would go out with a hole in it. */
export function present<T>(value: T): NonNullable<T> {
  if (value === null || value === undefined) throw new Error("the value is missing or null, and has no default");
  return value;
}

export function print(value: unknown, zone: string): string {
  if (typeof value === "string") return value;
  if (isNumeric(value)) return numberText(value);
  return value instanceof Date ? zonedText(value, zone) : stringifyJson(present(value));
}
