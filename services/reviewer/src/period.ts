import { wallClock } from "@plancommit/workflow/time-zone";
import type { Limit } from "@plancommit/workflow/workflow";

const DAY_MS = 24 * 3600 * 1000;
const LENGTHS = { ever: 0, year: 4, month: 7, day: 10, hour: 13 } as const;

/** The name of the calendar period that holds a moment, in a time zone. Weeks begin on Monday. */
export function periodOf(per: Limit["per"], at: number, timeZone: string): string {
  const local = wallClock(new Date(at), timeZone);
  if (per !== "week") return local.toISOString().slice(0, LENGTHS[per]);
  const monday = new Date(local.getTime() - ((local.getUTCDay() + 6) % 7) * DAY_MS);
  return `week of ${monday.toISOString().slice(0, 10)}`;
}
