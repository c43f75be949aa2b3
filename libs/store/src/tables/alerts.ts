import { sql } from "drizzle-orm";
import { boolean, doublePrecision, index, integer, primaryKey, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { moment, plancommit } from "./schema.ts";

export const alerts = plancommit.table(
  "alerts",
  {
    id: uuid().primaryKey().defaultRandom(),
    rule: text().notNull(),
    /** The model, tool or workflow that it is about. */
    subject: text().notNull(),
    value: doublePrecision().notNull(),
    threshold: doublePrecision().notNull(),
    message: text().notNull(),
    firedAt: moment().notNull().defaultNow(),
    clearedAt: moment(),
    /** Whether its latest change has been published. */
    announced: boolean().notNull().default(false),
  },
  (table) => [uniqueIndex().on(table.rule, table.subject).where(sql`cleared_at is null`)],
);

/** Events that a webhook has yet to take. */
export const deliveries = plancommit.table(
  "deliveries",
  {
    /** Its name in the operator's file, which alone holds the URL and the secret. */
    webhook: text().notNull(),
    eventId: text().notNull(),
    taskId: uuid(),
    body: text().notNull(),
    attempts: integer().notNull().default(0),
    createdAt: moment().notNull().defaultNow(),
    dueAt: moment().notNull().defaultNow(),
  },
  (table) => [primaryKey({ columns: [table.webhook, table.eventId] }), index().on(table.webhook, table.dueAt)],
);
