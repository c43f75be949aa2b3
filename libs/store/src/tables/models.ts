import { bigint, date, doublePrecision, integer, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { moment, plancommit } from "./schema.ts";

/** What many model calls share. It holds nothing of any task, so erasure leaves it alone. */
export const prompts = plancommit.table("prompts", {
  digest: text().primaryKey(),
  /** A JSON string. */
  content: text().notNull(),
});

export const spending = plancommit.table(
  "spending",
  {
    workflow: text().notNull(),
    day: date().notNull(),
    tokens: doublePrecision().notNull().default(0),
    cost: doublePrecision().notNull().default(0),
    /** The estimates of the calls under way. Past `heldUntil` their workers are dead, and they count for nothing. */
    heldTokens: doublePrecision().notNull(),
    heldCost: doublePrecision().notNull(),
    heldUntil: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.workflow, table.day] })],
);

/** Which generation may write a task's chunks. Its row lock puts their ids in the order of their commits. */
export const streams = plancommit.table("streams", {
  taskId: uuid().primaryKey(),
  seq: integer().notNull(),
  generation: uuid().notNull(),
  writtenAt: moment().notNull().defaultNow(),
});

export const chunks = plancommit.table(
  "chunks",
  {
    taskId: uuid()
      .notNull()
      .references(() => streams.taskId, { onDelete: "cascade" }),
    id: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    kind: text().$type<"start" | "text">().notNull(),
    action: integer().notNull(),
    /** A JSON string, since a delta may hold NUL or half of a surrogate pair. */
    content: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.id] })],
);
