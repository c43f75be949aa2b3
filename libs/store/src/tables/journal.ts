import { EVENT_TYPES, type Queue, SERVICES, type Status } from "@plancommit/task";
import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, primaryKey, smallint, text, uniqueIndex, uuid } from "drizzle-orm/pg-core";
import { bytea, moment, plancommit } from "./schema.ts";

/** What never changes about a task. Ids are UUIDv7, so their order is that of acceptance. */
export const tasks = plancommit.table(
  "tasks",
  {
    id: uuid().primaryKey(),
    /** A digest of the submitter and their idempotency key. */
    key: uuid(),
    workflow: text().notNull(),
    version: text().notNull(),
    submitter: text().notNull(),
    session: text(),
    /** Its place in the session's order. */
    position: bigint({ mode: "number" }),
  },
  (table) => [
    uniqueIndex().on(table.key).where(sql`key is not null`),
    index().on(table.session, table.position).where(sql`session is not null`),
  ],
);

export const positions = plancommit.sequence("positions");

export const eventType = plancommit.enum("event_type", EVENT_TYPES);
export const service = plancommit.enum("service", SERVICES);

/** Most of what is stored is here, so columns stand where they need no padding, and none is null until erasure. */
export const events = plancommit.table(
  "events",
  {
    taskId: uuid().notNull(),
    at: moment().notNull(),
    seq: integer().notNull(),
    type: eventType().notNull(),
    service: service().notNull(),
    version: smallint().notNull(),
    /** Random. It is the append's nonce, and keeps the digest of erased content from being guessed. */
    salt: uuid(),
    spanId: bytea().notNull(),
    /** Empty until it takes the place of salt and content, at erasure. */
    digest: bytea().notNull().default(sql`''`),
    content: text(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.seq] })],
);

/**
 * Where each unfinished task stands. Its `seq` is the fence, and the rest mirrors the fold. An ordinary hop changes
 * no indexed column, so Postgres updates the row in place. The row goes once the task has ended and been audited.
 */
export const heads = plancommit.table(
  "heads",
  {
    id: uuid().primaryKey(),
    seq: integer().notNull(),
    auditedSeq: integer().notNull().default(0),
    status: text().$type<Status>().notNull(),
    /** The queue on the bus that is next. */
    next: text().$type<Queue>(),
    handedAt: moment().notNull().defaultNow(),
    /** Running, or not yet audited. Sweepers look at no other rows, so waiting costs nothing. */
    busy: boolean().notNull().default(true),
    dueAt: moment(),
    leaseUntil: moment(),
    pause: text(),
    failures: integer().notNull().default(0),
    session: text(),
    position: bigint({ mode: "number" }),
    turn: text().$type<"wanted" | "held">(),
    /** The review queue in which people find it, and its place there. */
    inbox: text(),
    rank: bigint({ mode: "number" }),
  },
  (table) => [
    index().on(table.busy).where(sql`busy`),
    index().on(table.dueAt).where(sql`due_at is not null`),
    index().on(table.pause).where(sql`pause is not null`),
    index().on(table.session, table.position).where(sql`turn = 'wanted'`),
    uniqueIndex().on(table.session).where(sql`turn = 'held'`),
    index().on(table.rank, table.id).where(sql`inbox is not null`),
    index().on(table.inbox, table.rank, table.id).where(sql`inbox is not null`),
  ],
);
