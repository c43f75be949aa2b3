import { canonicalJson } from "@plancommit/task";
import { adjust, isNumeric, type Numeric, numberText, parseNumber, round } from "../numbers.ts";
import { OPERATORS, within } from "./operators.ts";
import {
  article,
  asBoolean,
  asIndex,
  asList,
  asMap,
  asNumber,
  asString,
  compare,
  DECIMAL_COST,
  isList,
  isMap,
  keysOf,
  kindOf,
  type Run,
  spend,
  toJson,
  type Value,
} from "./values.ts";

/** The fewest and most arguments, counting the receiver: `size(x)` and `x.size()` are the same call. */
export type Builtin = readonly [least: number, most: number, call: (args: readonly Value[], run: Run) => Value];

const unary = (call: (value: Value, run: Run) => Value): Builtin => [1, 1, ([value = null], run) => call(value, run)];
const ofText = (call: (text: string) => Value) => unary((value) => call(asString(value)));
const ofTexts = (call: (text: string, other: string) => Value): Builtin => [
  2,
  2,
  ([text, other]) => call(asString(text), asString(other)),
];
const adjusted = (how: "floor" | "ceil" | "abs") => unary((value) => adjust(asNumber(value), how));

export const FUNCTIONS: Readonly<Record<string, Builtin>> = {
  int: unary((value) => adjust(toNumber(value), "trunc")),
  double: unary(toNumber),
  string: unary(toText),
  bool: unary((value) => (value === "true" || value === "false" ? value === "true" : asBoolean(value))),
  dyn: unary((value) => value),
  kind: unary(kindOf),
  json: unary(jsonText),
  hasValue: unary((value) => value !== null),
  orValue: [2, 2, ([value, otherwise = null]) => value ?? otherwise],

  abs: adjusted("abs"),
  floor: adjusted("floor"),
  ceil: adjusted("ceil"),
  round: [1, 2, ([value, places = 0]) => round(asNumber(value), asIndex(places))],
  sum: unary((list, run) => asList(list).reduce((sum, item) => OPERATORS["+"](sum, asNumber(item), run), 0)),
  min: extreme(-1),
  max: extreme(1),

  size: unary(size),
  contains: [2, 2, ([whole = null, part = null], run) => contains(whole, part, run)],
  startsWith: ofTexts((text, start) => text.startsWith(start)),
  endsWith: ofTexts((text, end) => text.endsWith(end)),
  indexOf: ofTexts((text, part) => position(text, text.indexOf(part))),
  lastIndexOf: ofTexts((text, part) => position(text, text.lastIndexOf(part))),
  split: ofTexts((text, separator) => (separator === "" ? [...text] : text.split(separator))),
  trim: ofText((text) => text.trim()),
  lower: ofText((text) => text.toLowerCase()),
  upper: ofText((text) => text.toUpperCase()),
  lowerAscii: ofText((text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())),
  upperAscii: ofText((text) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase())),
  substring: [2, 3, ([text, ...range], run) => slice(characters(text, run), range).join("")],
  replace: [3, 3, ([text, from, to], run) => join(asString(text).split(asString(from)), asString(to), run)],
  join: [1, 2, ([list, separator = ""], run) => join(asList(list).map(asString), asString(separator), run)],

  slice: [2, 3, ([list, ...range]) => slice(asList(list), range)],
  sort: unary((list, run) => asList(list).toSorted((left, right) => compare(left, right, run))),
  reverse: unary((list) => asList(list).toReversed()),
  distinct: unary((list, run) => [...new Map(asList(list).map((item) => [jsonText(item, run), item])).values()]),
  flatten: unary((list, run) => asList(list).flatMap((item) => OPERATORS["+"]([], item, run))),
  keys: unary((map, run) => keysOf(asMap(map), run)),
  values: unary((map) => Object.values(asMap(map))),
};

function toNumber(value: Value): Numeric {
  if (value instanceof Date) return Math.floor(value.getTime() / 1000);
  return typeof value === "string" ? parseNumber(value) : asNumber(value);
}

function toText(value: Value, run: Run): string {
  if (value === null || isList(value) || isMap(value)) throw new Error(`${article(value)} has no text; try json()`);
  return isNumeric(value) ? numberText(value) : String(toJson(value, run));
}

function jsonText(value: Value, run: Run): string {
  const text = canonicalJson(toJson(value, run));
  spend(run, DECIMAL_COST + text.length);
  return text;
}

function extreme(sign: 1 | -1): Builtin {
  const call = (args: readonly Value[], run: Run) => {
    const items = args.length === 1 ? asList(args[0]) : args;
    if (items.length === 0) throw new Error("the list is empty");
    return items.reduce((best, item) => (sign * compare(item, best, run) > 0 ? item : best));
  };
  return [1, Number.POSITIVE_INFINITY, call];
}

function size(value: Value, run: Run): number {
  if (typeof value === "string") return position(value, value.length);
  return isMap(value) ? keysOf(value, run).length : asList(value).length;
}

function contains(whole: Value, part: Value, run: Run): boolean {
  return typeof whole === "string" ? whole.includes(asString(part)) : within(part, whole, run);
}

/** CEL counts code points, where JavaScript counts an emoji twice. */
function position(text: string, index: number): number {
  return index < 0 ? index : text.slice(0, index).replace(/[\u{10000}-\u{10FFFF}]/gu, " ").length;
}

function characters(text: Value | undefined, run: Run): string[] {
  spend(run, asString(text).length);
  return [...asString(text)];
}

function slice<T>(items: readonly T[], [from, to = items.length]: readonly Value[]): T[] {
  return items.slice(asIndex(from), asIndex(to));
}

/** Paid for first, since the result can be far larger than its parts. */
function join(parts: readonly string[], separator: string, run: Run): string {
  spend(run, parts.length + parts.reduce((sum, part) => sum + part.length + separator.length, 0) / 8);
  return parts.join(separator);
}
