import type { ToolOfKind } from "@plancommit/workflow/operator/tools";
import type { Catalog } from "./catalog.ts";
import { DATE_NAMES } from "./dates.ts";

/** It is the same for every task, so that the prompt is stored once and a provider can cache it. */
export function describeForPrompt({ tables }: Catalog, { functions }: ToolOfKind<"read_sql">): string {
  const listed = new Set(tables.map(({ spelling }) => spelling));
  const lines = tables.map(({ spelling, columns, keys, links, comment }) => {
    const joins = links.filter(({ references }) => listed.has(references)).map(({ definition }) => definition);
    return `${spelling}(${[...columns, ...keys, ...joins].join(", ")})${comment ? ` /* ${comment} */` : ""}`;
  });
  return [
    "Write one PostgreSQL SELECT over these tables only:",
    ...lines,
    ...(functions.length > 0 ? [`Beside the usual functions you may call: ${functions.join(", ")}.`] : []),
    "Write $1, $2, … in the SQL for each value that the request gives, and list the values in that order.",
    `Never work out a relative date. Give its name as the value: ${DATE_NAMES}`,
    'For example: created_at >= $1 and created_at < $2, with the values ["@last_month.start", "@last_month.end"].',
  ].join("\n");
}
