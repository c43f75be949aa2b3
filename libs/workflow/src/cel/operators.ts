import type { BinaryOperator } from "@marcbachmann/cel-js";
import { add, divide, isNumeric, multiply, type Numeric, remainder, subtract } from "../numbers.ts";
import {
  article,
  asKey,
  asList,
  compare,
  DECIMAL_COST,
  Duration,
  equal,
  isList,
  isMap,
  kindOf,
  type Run,
  spend,
  type Value,
} from "./values.ts";

type Operator = (left: Value, right: Value, run: Run) => Value;

export const OPERATORS: Readonly<Record<BinaryOperator, Operator>> = {
  "==": same,
  "!=": (left, right, run) => !same(left, right, run),
  "<": (left, right, run) => compare(left, right, run) < 0,
  "<=": (left, right, run) => compare(left, right, run) <= 0,
  ">": (left, right, run) => compare(left, right, run) > 0,
  ">=": (left, right, run) => compare(left, right, run) >= 0,
  in: within,
  "+": arithmetic("+", add, join),
  "-": arithmetic("-", subtract, (left, right) => shift(left, right, -1)),
  "*": arithmetic("*", multiply),
  "/": arithmetic("/", divide),
  "%": arithmetic("%", remainder),
};

/** 17 == "17" is an error and not false, or a rule that should reject would silently never hold. */
function same(left: Value, right: Value, run: Run): boolean {
  if (!comparable(left, right)) throw new Error(`${article(left)} cannot be compared with ${article(right)}`);
  return equal(left, right, run);
}

export function within(item: Value, collection: Value, run: Run): boolean {
  if (isMap(collection)) return Object.hasOwn(collection, asKey(item));
  const list = asList(collection);
  if (list.some((other) => equal(item, other, run))) return true;
  if (list.length === 0 || list.some((other) => comparable(item, other))) return false;
  throw new Error(`${article(item)} cannot be compared with any item of the list`);
}

function comparable(left: Value, right: Value): boolean {
  return left === null || right === null || kindOf(left) === kindOf(right);
}

function arithmetic(
  sign: string,
  calculate: (left: Numeric, right: Numeric) => Numeric,
  otherwise?: (left: Value, right: Value, run: Run) => Value | undefined,
): Operator {
  return (left, right, run) => {
    if (isNumeric(left) && isNumeric(right)) {
      spend(run, sign === "/" ? 5 * DECIMAL_COST : DECIMAL_COST);
      return calculate(left, right);
    }
    const result = otherwise?.(left, right, run);
    if (result === undefined) throw new Error(`${sign} does not work on ${article(left)} and ${article(right)}`);
    return result;
  };
}

function join(left: Value, right: Value, run: Run): Value | undefined {
  if (typeof left === "string" && typeof right === "string") {
    spend(run, (left.length + right.length) >> 3);
    return left + right;
  }
  if (!isList(left) || !isList(right))
    return right instanceof Date && left instanceof Duration ? shift(right, left, 1) : shift(left, right, 1);
  spend(run, left.length + right.length);
  return [...left, ...right];
}

function shift(left: Value, right: Value, sign: 1 | -1): Value | undefined {
  if (left instanceof Date && right instanceof Date && sign < 0) return new Duration(left.getTime() - right.getTime());
  if (!(right instanceof Duration)) return undefined;
  if (left instanceof Duration) return new Duration(left.ms + sign * right.ms);
  if (!(left instanceof Date)) return undefined;
  const time = new Date(left.getTime() + sign * right.ms);
  if (Number.isNaN(time.getTime())) throw new Error("the timestamp is out of range");
  return time;
}
