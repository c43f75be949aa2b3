import { UNIT_MS } from "../duration.ts";
import { isTimeZone, parseTime, wallClock } from "../time-zone.ts";
import type { Builtin } from "./functions.ts";
import { asString, asTimestamp, Duration, type Run, spend, type Value } from "./values.ts";

const DURATION_PART = /(\d{1,12}(?:\.\d{1,9})?)(ms|s|m|h|d)/g;
const ZONE_COST = 300;

export const TIME_FUNCTIONS: Readonly<Record<string, Builtin>> = {
  timestamp: [1, 1, ([value = null], run) => timestamp(value, run)],
  duration: [1, 1, ([text]) => parseDuration(asString(text))],
  date: clock((shown) => shown.toISOString().slice(0, 10)),
  getFullYear: clock((shown) => shown.getUTCFullYear()),
  getMonth: clock((shown) => shown.getUTCMonth()),
  getDate: clock((shown) => shown.getUTCDate()),
  getDayOfMonth: clock((shown) => shown.getUTCDate() - 1),
  getDayOfWeek: clock((shown) => shown.getUTCDay()),
  getHours: clock((shown) => shown.getUTCHours(), UNIT_MS.h),
  getMinutes: clock((shown) => shown.getUTCMinutes(), UNIT_MS.m),
  getSeconds: clock((shown) => shown.getUTCSeconds(), UNIT_MS.s),
};

function timestamp(value: Value, run: Run): Date {
  spend(run, 4 * ZONE_COST);
  const time = typeof value === "number" ? new Date(value * 1000) : value;
  if (!(time instanceof Date)) return parseTime(asString(time), run.zone);
  if (Number.isNaN(time.getTime())) throw new Error("the timestamp is out of range");
  return time;
}

function parseDuration(text: string): Duration {
  const parts = [...text.matchAll(DURATION_PART)];
  if (parts.length === 0 || !/^-?$/.test(text.replace(DURATION_PART, "")) || text.lastIndexOf("-") > 0) {
    throw new Error("the text is not a duration such as 90s, 1h30m or 30d");
  }
  const ms = parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (UNIT_MS[unit] ?? 0), 0);
  return new Duration(Math.round(text.startsWith("-") ? -ms : ms));
}

/** Reads a timestamp off a clock in the workflow's zone, or in the one given. With a unit, it measures a duration too. */
function clock(read: (shown: Date) => Value, unitMs?: number): Builtin {
  const call = ([value, named]: readonly Value[], run: Run) => {
    if (value instanceof Duration && unitMs !== undefined) return Math.trunc(value.ms / unitMs);
    spend(run, ZONE_COST);
    if (named !== undefined && !isTimeZone(asString(named))) throw new Error("there is no such time zone");
    return read(wallClock(asTimestamp(value), asString(named ?? run.zone)));
  };
  return [1, 2, call];
}
