import { text, uuid } from "drizzle-orm/pg-core";
import { moment, plancommit } from "./schema.ts";

export const tokens = plancommit.table("tokens", {
  id: uuid().primaryKey().defaultRandom(),
  /** The SHA-256 of the secret, which is random and so needs no slow hash. */
  digest: text().notNull().unique(),
  name: text().notNull(),
  roles: text().array().notNull(),
  /** Null allows all, here and in `workflows`. */
  queues: text().array(),
  workflows: text().array(),
  createdBy: text().notNull(),
  createdAt: moment().notNull().defaultNow(),
  expiresAt: moment(),
  revokedAt: moment(),
});
