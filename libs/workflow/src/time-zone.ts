import { LRUCache } from "lru-cache";

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?)?$/i;

const formats = new LRUCache<string, Intl.DateTimeFormat>({
  max: 100,
  memoMethod: (timeZone) => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }),
});

export function isTimeZone(zone: string): boolean {
  try {
    offsetAt(0, zone);
    return true;
  } catch {
    return false;
  }
}

/** A date whose UTC fields are what a clock in the zone shows. */
export function wallClock(time: Date, zone: string): Date {
  return new Date(time.getTime() + offsetMs(offsetAt(time.getTime(), zone)));
}

/** ISO 8601 to the second, with the zone's offset. */
export function zonedText(time: Date, zone: string): string {
  return wallClock(time, zone).toISOString().slice(0, 19) + (offsetAt(time.getTime(), zone) || "Z");
}

/** Reads ISO 8601 only, since 01/02/2026 has two readings. A date or time without an offset is one in the zone. */
export function parseTime(text: string, zone: string): Date {
  const [, day = "", clock = "00:00", offset] = ISO_TIME.exec(text) ?? [];
  const shown = Date.parse(`${day}T${clock}Z`);
  // Date.parse turns February 30 into March.
  if (Number.isNaN(shown) || !new Date(shown).toISOString().startsWith(day)) {
    throw new Error("the text is not a date such as 2026-03-05 or a time such as 2026-03-05T09:30:00Z");
  }
  if (offset !== undefined) return new Date(shown - offsetMs(offset));
  // Around a change of clocks: the earlier of two such times, and the later where there is none.
  const [before, after] = [offsetAt(shown - DAY_MS, zone), offsetAt(shown + DAY_MS, zone)];
  const holds = (candidate: string) => offsetAt(shown - offsetMs(candidate), zone) === candidate;
  return new Date(shown - offsetMs([before, after].find(holds) ?? before));
}

function offsetAt(time: number, zone: string): string {
  return zone === "UTC" ? "" : (formats.memo(zone).format(time).split("GMT")[1] ?? "");
}

function offsetMs(offset: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(offset) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}
