import { numeric, text, uuid } from "drizzle-orm/pg-core";
import { plancommit } from "./schema.ts";

/** How much of each `once` key and limit is reserved. The key is a digest, so it outlives erasure. */
export const guards = plancommit.table("guards", {
  key: text().primaryKey(),
  used: numeric().notNull().default("0"),
  firstTask: uuid(),
});
