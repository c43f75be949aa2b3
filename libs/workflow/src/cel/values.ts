import { ExactNumber, type Json } from "@plancommit/task";
import { compareNumbers, isNumeric, type Numeric, numberText } from "../numbers.ts";
import type { Scope } from "../workflow.ts";

export type Value = null | boolean | string | Numeric | Date | Duration | readonly Value[] | ValueMap;
export type ValueMap = { readonly [key: string]: Value };
export type Kind = "null" | "boolean" | "string" | "number" | "timestamp" | "duration" | "list" | "map";

export class Duration {
  readonly ms: number;

  constructor(ms: number) {
    this.ms = ms;
  }
}

/** The state of one evaluation. */
export interface Run {
  readonly scope: Scope;
  readonly zone: string;
  /** The variables of the enclosing macros, outermost first. */
  readonly locals: Value[];
  cost: number;
}

export type Code = (run: Run) => Value;

/** Counted, not timed, so that a replay ends as the task did. A unit is about one operation on a small value. */
const MAX_COST = 20_000_000;
export const DECIMAL_COST = 60;

export function spend(run: Run, cost: number): void {
  run.cost += cost;
  if (run.cost > MAX_COST) throw new Error(`it takes more than the limit of ${MAX_COST} operations`);
}

/** What it costs to go through a value once, without going into its items. */
export function weightOf(value: Value): number {
  if (value instanceof ExactNumber) return value.digits.length;
  return typeof value === "string" ? value.length >> 3 : isList(value) ? value.length : 0;
}

export function kindOf(value: Value): Kind {
  if (typeof value === "string") return "string";
  if (typeof value === "boolean") return "boolean";
  if (value === null) return "null";
  if (isNumeric(value)) return "number";
  if (isList(value)) return "list";
  return value instanceof Date ? "timestamp" : value instanceof Duration ? "duration" : "map";
}

export function isList(value: Value): value is readonly Value[] {
  return Array.isArray(value);
}

export function isMap(value: Value): value is ValueMap {
  return kindOf(value) === "map";
}

const narrow =
  <T extends Value>(kind: Kind) =>
  (value: Value = null): T => {
    if (kindOf(value) !== kind) throw new Error(`expected a ${kind}, not ${article(value)}`);
    return value as T;
  };

export const asBoolean = narrow<boolean>("boolean");
export const asString = narrow<string>("string");
export const asNumber = narrow<Numeric>("number");
export const asList = narrow<readonly Value[]>("list");
export const asMap = narrow<ValueMap>("map");
export const asTimestamp = narrow<Date>("timestamp");

export function asIndex(value: Value = null): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  throw new Error("expected a whole number from 0 up");
}

export function asKey(value: Value): string {
  return isNumeric(value) ? numberText(value) : asString(value);
}

export function article(value: Value): string {
  return value === null ? "null" : `a ${kindOf(value)}`;
}

export function equal(left: Value, right: Value, run: Run): boolean {
  spend(run, 1 + (typeof left === "string" ? weightOf(left) : 0));
  if (left === right) return true;
  if (typeof left !== "object" && typeof right !== "object") return false;
  if (left === null || kindOf(left) !== kindOf(right)) return false;
  if (isList(left) && isList(right)) {
    return left.length === right.length && left.every((item, index) => equal(item, right[index] ?? null, run));
  }
  if (!isMap(left) || !isMap(right)) return compare(left, right, run) === 0;
  const keys = keysOf(left, run);
  if (keys.length !== keysOf(right, run).length) return false;
  return keys.every((key) => Object.hasOwn(right, key) && equal(left[key] ?? null, right[key] ?? null, run));
}

export function compare(left: Value, right: Value, run: Run): number {
  if (typeof left === "number" && typeof right === "number") return left - right;
  spend(run, DECIMAL_COST + weightOf(left) + weightOf(right));
  if (isNumeric(left) && isNumeric(right)) return compareNumbers(left, right);
  if (typeof left === "string" && typeof right === "string") return left < right ? -1 : left > right ? 1 : 0;
  if (left instanceof Date && right instanceof Date) return left.getTime() - right.getTime();
  if (left instanceof Duration && right instanceof Duration) return left.ms - right.ms;
  throw new Error(`${article(left)} cannot be compared with ${article(right)}`);
}

export function keysOf(map: ValueMap, run: Run): string[] {
  const keys = Object.keys(map);
  spend(run, keys.length * 4);
  return keys;
}

/** Timestamps and durations become text. A list or map that holds neither is passed on as it is. */
export function toJson(value: Value, run: Run): Json {
  spend(run, 1);
  if (value instanceof Date) return value.toISOString();
  if (value instanceof Duration) return `${value.ms / 1000}s`;
  if (!isList(value) && !isMap(value)) return value;
  const before: Value[] = Object.values(value);
  const after = before.map((item) => toJson(item, run));
  if (after.every((item, index) => item === before[index])) return value as Json;
  return isList(value) ? after : Object.fromEntries(Object.keys(value).map((key, at) => [key, after[at] ?? null]));
}
