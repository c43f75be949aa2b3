import type { Limit } from "@plancommit/workflow/workflow";

const DAY_MS = 24 * 3600 * 1000;
const formats = new Map<string, Intl.DateTimeFormat>();

/** The name of the calendar period that holds a moment, in a time zone. Weeks begin on Monday. */
export function periodOf(per: Limit["per"], at: number, timeZone: string): string {
  // Swedish writes `2026-03-05 12:00`.
  const format =
    formats.get(timeZone) ?? new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" });
  formats.set(timeZone, format);
  const local = format.format(at);
  if (per !== "week") return local.slice(0, { ever: 0, year: 4, month: 7, day: 10, hour: 13 }[per]);
  const day = new Date(local.slice(0, 10));
  return `week of ${new Date(day.getTime() - ((day.getUTCDay() + 6) % 7) * DAY_MS).toISOString().slice(0, 10)}`;
}
