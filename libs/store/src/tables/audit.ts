import type { Status } from "@plancommit/task";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  customType,
  doublePrecision,
  type ExtraConfigColumn,
  index,
  integer,
  primaryKey,
  real,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import { plancommit } from "./schema.ts";

// What lies behind the views of the schema `audit`, whose comments describe the columns. These tables hold figures
// and names, and point into the journal for content. Columns stand widest first, so that rows need no padding.

/** Written as milliseconds since 1970. */
const instant = customType<{ data: number }>({ dataType: () => "timestamp with time zone" });

/** A few bytes for each range of pages. Several intervals a range, since a rewritten row may land among older ones. */
const byTime = (at: ExtraConfigColumn) =>
  index().using("brin", at.op("timestamptz_minmax_multi_ops")).with({ autosummarize: "on" });

const ofEvent = () => ({ taskId: uuid().notNull(), at: instant().notNull(), seq: integer().notNull() });

export const auditTasks = plancommit.table(
  "audit_tasks",
  {
    taskId: uuid().primaryKey(),
    acceptedAt: instant().notNull(),
    statusSince: instant().notNull(),
    erasedAt: instant(),
    /** By when its announcements had been published, if known. The only column that the journal does not give. */
    announcedBy: instant(),
    /** Digests of what the model was asked and of its first plan, by which samples are compared. */
    requestKey: bigint({ mode: "number" }),
    planKey: bigint({ mode: "number" }),
    confidence: doublePrecision(),
    tokens: doublePrecision(),
    cost: doublePrecision(),
    feedback: doublePrecision(),
    /** The last event taken in and sealed. */
    seq: integer().notNull(),
    statusSeq: integer().notNull(),
    feedbackSeq: integer(),
    planMs: real(),
    reviewMs: real(),
    commitMs: real(),
    toolMs: real(),
    waitMs: real(),
    // A count of nothing is null, which takes no room.
    replies: integer(),
    formatFailures: integer(),
    repairs: integer(),
    drifts: integer(),
    retries: integer(),
    fallbacks: integer(),
    toolCalls: integer(),
    toolFaults: integer(),
    /** Null outside a session. */
    sessionFault: boolean(),
    edited: boolean(),
    hasEscapes: boolean(),
    workflow: text().notNull(),
    version: text().notNull(),
    submitter: text().notNull(),
    status: text().$type<Status>().notNull(),
    code: text(),
    intent: text(),
    lane: text(),
    variant: text(),
    model: text(),
  },
  (table) => [
    byTime(table.acceptedAt),
    index().on(table.status, table.statusSince).where(sql`status in ('awaiting_review', 'in_doubt')`),
  ],
);

export const auditPlans = plancommit.table(
  "audit_plans",
  {
    ...ofEvent(),
    round: integer().notNull(),
    confidence: doublePrecision().notNull(),
    source: text().notNull(),
    /** Joined by commas. */
    intents: text().notNull(),
    variant: text(),
    author: text(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.seq] }), byTime(table.at)],
);

export const auditReviews = plancommit.table(
  "audit_reviews",
  {
    ...ofEvent(),
    planSeq: integer(),
    verdictSeq: integer(),
    kind: text().$type<"verdict" | "vote" | "answer" | "sample">().notNull(),
    decision: text().notNull(),
    reviewer: text(),
    queue: text(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.seq] }), byTime(table.at)],
);

export const auditToolCalls = plancommit.table(
  "audit_tool_calls",
  {
    ...ofEvent(),
    planSeq: integer(),
    reviewSeq: integer(),
    /** The last event that said how it went. */
    outcomeSeq: integer(),
    attempts: integer().notNull(),
    durationMs: real(),
    drifted: boolean().notNull(),
    tool: text().notNull(),
    purpose: text().notNull(),
    state: text().notNull(),
    effect: text(),
    errorCode: text(),
    resolvedBy: text(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.seq] }), byTime(table.at)],
);

export const auditModelCalls = plancommit.table(
  "audit_model_calls",
  {
    ...ofEvent(),
    durationMs: real().notNull(),
    inputTokens: doublePrecision(),
    outputTokens: doublePrecision(),
    cost: doublePrecision(),
    planSeq: integer(),
    endpoint: integer(),
    repaired: boolean().notNull(),
    drifted: boolean().notNull(),
    formatFailed: boolean().notNull(),
    phase: text().notNull(),
    model: text().notNull(),
    variant: text(),
    fallbackFor: text(),
    errorCode: text(),
  },
  (table) => [primaryKey({ columns: [table.taskId, table.seq] }), byTime(table.at)],
);

/** What analysts see in place of an event that needs masks or escapes. Most events need neither, and have no row. */
export const auditCopies = plancommit.table(
  "audit_copies",
  { taskId: uuid().notNull(), seq: integer().notNull(), content: text().notNull() },
  (table) => [primaryKey({ columns: [table.taskId, table.seq] })],
);
