import { zonedText } from "@plancommit/workflow/time-zone";

export const DATE_NAMES =
  "@now, @today, @yesterday, @tomorrow, or @PERIOD.start or @PERIOD.end. PERIOD is today, yesterday or tomorrow; " +
  "this_, last_ or next_ with week, month, quarter or year; or last_N_days, last_N_weeks, last_N_months, " +
  "last_N_quarters or last_N_years, the N whole ones before the current one. " +
  "An end is the first day after its period, and weeks begin on Monday.";

const DAYS = new Map([
  ["yesterday", "last_day"],
  ["today", "this_day"],
  ["tomorrow", "next_day"],
]);
const PERIOD = /^(?:(this|last|next)|last_([1-9]\d{0,2}))_(day|week|month|quarter|year)s?$/;
const OFFSETS: Readonly<Record<string, number>> = { last: -1, this: 0, next: 1 };
const MONTHS: Readonly<Record<string, number>> = { month: 1, quarter: 3, year: 12 };

/** Whether a value means to name a date, as `@ada` does not. */
export function looksLikeDateName(value: string): boolean {
  return /^@(?:\w+\.(?:start|end)|now|today|yesterday|tomorrow|(?:this|last|next)_(?:\d+_)?(?:day|week|month|quarter|year)s?)$/.test(
    value,
  );
}

/** A calendar day, which Postgres reads as midnight in the query's time zone. `@now` alone has a time. */
export function resolveDate(name: string, at: number, timezone: string): string | undefined {
  const now = zonedText(new Date(at), timezone);
  if (name === "@now") return now;
  const [period = "", edge = DAYS.has(period) ? "start" : undefined] = name.slice(1).split(".");
  const [, relation = "last", count = "1", unit] = PERIOD.exec(DAYS.get(period) ?? period) ?? [];
  if (!unit || !edge) return undefined;
  const end = (OFFSETS[relation] ?? 0) + 1;
  return startOf(new Date(now.slice(0, 10)), unit, edge === "end" ? end : end - Number(count));
}

/** The first day of the unit that lies `offset` units from the one that holds `day`. */
function startOf(day: Date, unit: string, offset: number): string {
  const months = MONTHS[unit];
  if (months) day.setUTCMonth((Math.floor(day.getUTCMonth() / months) + offset) * months, 1);
  else if (unit === "week") day.setUTCDate(day.getUTCDate() - ((day.getUTCDay() + 6) % 7) + 7 * offset);
  else day.setUTCDate(day.getUTCDate() + offset);
  return day.toISOString().slice(0, 10);
}
