import { isJsonObject, stringifyJson } from "@plancommit/task";
import { type Context, type FilterImplOptions, filters as STANDARD, toValue } from "liquidjs";
import * as numbers from "../numbers.ts";
import { parseTime } from "../time-zone.ts";
import { ESCAPES, type Format, present, print } from "./print.ts";

type Handler = (this: { context: Context }, value: unknown, ...args: unknown[]) => unknown;
type Numeric = numbers.Numeric;

/** `sample` would make a replay differ, and the `_exp` filters evaluate a value as code. */
const LEFT_OUT = /^(sample|inspect|jsonify)$|_exp$/;

/** Liquid's filters, except that none turns a missing value into an empty one, or rounds in binary. */
export function filtersFor(format: Format, zone: string): Record<string, FilterImplOptions> {
  const standard = Object.entries(STANDARD)
    .filter(([name]) => !LEFT_OUT.test(name))
    .map(([name, filter]) => [name, guarded(filter, name.startsWith("date") ? timeIn(zone) : present)]);
  const html = (value: unknown) => ESCAPES.html(print(value, zone));
  const lines = (value: unknown) => html(value).replace(/\r?\n/g, "<br />\n");
  return {
    ...Object.fromEntries(standard),
    ...ARITHMETIC,
    default: STANDARD.default,
    raw: { raw: true, handler: (value: unknown) => print(value, zone) },
    json: { raw: format === "json", handler: json },
    escape: { raw: format === "html", handler: html },
    ...(format === "html" && { newline_to_br: { raw: true, handler: lines } }),
  };
}

const ARITHMETIC: Readonly<Record<string, Handler>> = {
  plus: binary(numbers.add),
  minus: binary(numbers.subtract),
  times: binary(numbers.multiply),
  divided_by: binary(numbers.divide),
  modulo: binary(numbers.remainder),
  at_least: binary((value, least) => (numbers.compareNumbers(value, least) < 0 ? least : value)),
  at_most: binary((value, most) => (numbers.compareNumbers(value, most) > 0 ? most : value)),
  abs: (value) => numbers.adjust(numeric(value), "abs"),
  floor: (value) => numbers.adjust(numeric(value), "floor"),
  ceil: (value) => numbers.adjust(numeric(value), "ceil"),
  to_integer: (value) => numbers.adjust(numeric(value), "trunc"),
  round: (value, places = 0) => numbers.round(numeric(value), placesOf(places)),
  fixed: (value, places = 2) => numbers.numberText(numbers.round(numeric(value), placesOf(places)), placesOf(places)),
  sum(list, key) {
    if (!Array.isArray(list)) throw new Error("sum takes a list");
    this.context.memoryLimit.use(50 * list.length);
    const terms = list.map((item) => numeric(typeof key === "string" && isJsonObject(item) ? item[key] : item));
    return terms.reduce(numbers.add, 0);
  },
};

function guarded(filter: FilterImplOptions, prepare: (value: unknown, context: Context) => unknown): FilterImplOptions {
  const handler = typeof filter === "function" ? filter : filter.handler;
  return function (value, ...args) {
    return handler.call(this, prepare(value, this.context), ...args.map(present));
  };
}

/** "now" is the task's time and not the clock's, and a day without a time stays that day. */
function timeIn(zone: string) {
  return (value: unknown, context: Context): unknown => {
    context.memoryLimit.use(500);
    if (value === "now" || value === "today") return context.getSync(["now"]);
    return typeof value === "string" ? parseTime(value, zone) : present(value);
  };
}

function json(this: { context: Context }, value: unknown, indent?: unknown): string {
  const text = stringifyJson(toValue(value) ?? null, typeof indent === "number" ? indent : undefined);
  this.context.memoryLimit.use(text.length);
  return text;
}

function binary(calculate: (left: Numeric, right: Numeric) => Numeric): Handler {
  return (left, right) => calculate(numeric(left), numeric(right));
}

function numeric(value: unknown): Numeric {
  if (numbers.isNumeric(present(value))) return value as Numeric;
  if (typeof value === "string") return numbers.parseNumber(value);
  throw new Error("the value is not a number");
}

function placesOf(value: unknown): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= 100) return value;
  throw new Error("places must be a whole number from 0 to 100");
}
