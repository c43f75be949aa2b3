import { index, text, uuid } from "drizzle-orm/pg-core";
import { moment, plancommit } from "./schema.ts";

export const planCache = plancommit.table(
  "plan_cache",
  {
    /** A digest of all that reached the model, and of whose request it was. */
    key: text().primaryKey(),
    /** The model's reply, as a JSON string. */
    reply: text().notNull(),
    /** The task that it was made for, and each that has used it since. */
    tasks: uuid().array().notNull(),
    expiresAt: moment().notNull(),
  },
  (table) => [index().on(table.expiresAt)],
);
