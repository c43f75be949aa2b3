import { bigint, integer, text, uuid } from "drizzle-orm/pg-core";
import { moment, plancommit } from "./schema.ts";

/**
 * The hash chain. A block seals each of its tasks up to a `seq`, in three arrays of one length: 36 bytes a task and
 * no index. Its number is the fence, so replicas cannot fork the chain.
 */
export const blocks = plancommit.table("blocks", {
  number: bigint({ mode: "number" }).primaryKey(),
  at: moment().notNull(),
  hash: text().notNull(),
  key: text().notNull(),
  signature: text().notNull(),
  taskIds: uuid().array().notNull(),
  seqs: integer().array().notNull(),
  /** 128 bits each, which is what a `uuid` holds with no header. */
  digests: uuid().array().notNull(),
});

/** Erased tasks whose announcements NATS may still hold, with the times between which they were published. */
export const scrubs = plancommit.table("scrubs", {
  taskId: uuid().primaryKey(),
  since: moment().notNull(),
  until: moment(),
});
