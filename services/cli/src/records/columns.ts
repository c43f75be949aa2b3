import { fold } from "@plancommit/reply/fit-scalar";
import type { JsonObject } from "@plancommit/task/json";
import { suggest } from "@plancommit/workflow/problem";

/** Finds the column that a heading means, whatever its case, width and separators: `Order ID` is `order_id`. */
export function createFinder(columns: JsonObject): (heading: string) => string | undefined {
  const byFold = new Map(Object.keys(columns).map((name) => [fold(name), name]));
  return (heading) => (Object.hasOwn(columns, heading) ? heading : byFold.get(fold(heading)));
}

export function unknownColumn(heading: string, columns: JsonObject): string {
  const advice = `${suggest(heading, Object.keys(columns))} To leave it out, add --ignore-unknown.`;
  return `There is no field "${heading}". ${advice}`;
}
