import { isJsonObject, type Json } from "@plancommit/task";
import type { Checked } from "@plancommit/workflow/workflow";
import { isUnstorable } from "../kinds/postgres.ts";
import { DATE_NAMES, looksLikeDateName, resolveDate } from "./dates.ts";

interface Bound {
  readonly values: readonly Json[];
  /** What each named date came to. */
  readonly dates: Readonly<Record<string, string>>;
}

/** The values for a query's parameters, with named dates worked out. */
export function bindValues(given: Json, parameters: number, at: number, timezone: string): Checked<Bound> {
  if (!Array.isArray(given) || given.flat().some(isJsonObject)) {
    return { ok: false, reason: "values must be a list of text, numbers, booleans or lists of those." };
  }
  if (given.length !== parameters) {
    return { ok: false, reason: `The query has ${parameters} parameters ($1, $2, …), but values has ${given.length}.` };
  }
  if (isUnstorable(given)) return { ok: false, reason: "A value holds NUL or invalid Unicode." };

  const dates: Record<string, string> = {};
  for (const name of given.filter((value) => typeof value === "string").filter(looksLikeDateName)) {
    const date = resolveDate(name, at, timezone);
    if (!date) return { ok: false, reason: `${name} is not a named date. The names are ${DATE_NAMES}` };
    dates[name] = date;
  }
  const values = given.map((value) =>
    typeof value === "string" && Object.hasOwn(dates, value) ? dates[value] : value,
  );
  return { ok: true, value: { values, dates } };
}
