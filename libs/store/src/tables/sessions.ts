import { bigint, primaryKey, text } from "drizzle-orm/pg-core";
import { moment, plancommit } from "./schema.ts";

/** A row to lock: whoever grants a session's turn holds it. */
export const sessions = plancommit.table("sessions", { key: text().primaryKey() });

/** What a workflow remembers of a session. */
export const sessionStates = plancommit.table(
  "session_states",
  {
    session: text().notNull(),
    workflow: text().notNull(),
    /** The version whose schema the variables follow. */
    version: text().notNull(),
    variables: text(),
    summary: text(),
    /** The summary covers the tasks up to this position. */
    summaryThrough: bigint({ mode: "number" }).notNull().default(0),
    /** Tasks up to this position are no longer history. */
    resetThrough: bigint({ mode: "number" }).notNull().default(0),
    /** When its last task ended. */
    activeAt: moment().notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.session, table.workflow] })],
);
