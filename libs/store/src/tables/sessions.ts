import { sql } from "drizzle-orm";
import { bigint, index, primaryKey, text, uuid } from "drizzle-orm/pg-core";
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
    /** When its last task was committed. Null once it has been reset, which leaves nothing to expire. */
    activeAt: moment().defaultNow(),
    /** Replaced by every change but a commit, so that nothing made from an earlier state is written afterwards. */
    revision: uuid().notNull().defaultRandom(),
  },
  (table) => [
    primaryKey({ columns: [table.session, table.workflow] }),
    index().on(table.workflow, table.activeAt).where(sql`active_at is not null`),
  ],
);
