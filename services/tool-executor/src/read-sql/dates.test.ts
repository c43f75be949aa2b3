import { expect, test } from "vitest";
import { resolveDate } from "./dates.ts";

// Sunday evening in London, and already Monday in a new month and quarter in Shanghai.
const AT = Date.UTC(2024, 2, 31, 20, 30);

test.each([
  ["@now", "2024-03-31T21:30:00+01:00", "2024-04-01T04:30:00+08:00"],
  ["@today", "2024-03-31", "2024-04-01"],
  ["@yesterday.end", "2024-03-31", "2024-04-01"],
  ["@this_week.start", "2024-03-25", "2024-04-01"],
  ["@next_week.end", "2024-04-08", "2024-04-15"],
  ["@last_month.start", "2024-02-01", "2024-03-01"],
  ["@last_month.end", "2024-03-01", "2024-04-01"],
  ["@last_quarter.start", "2023-10-01", "2024-01-01"],
  ["@this_year.end", "2025-01-01", "2025-01-01"],
  ["@last_31_days.start", "2024-02-29", "2024-03-01"],
  ["@last_3_months.start", "2023-12-01", "2024-01-01"],
  ["@last_month", undefined, undefined],
  ["@easter.start", undefined, undefined],
])("%s is %s in London and %s in Shanghai", (name, london, shanghai) => {
  expect([resolveDate(name, AT, "Europe/London"), resolveDate(name, AT, "Asia/Shanghai")]).toEqual([london, shanghai]);
});
