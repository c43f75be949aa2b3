import { customType, pgSchema, timestamp } from "drizzle-orm/pg-core";

/** The services' own tables. Content is JSON in `text` columns, since `jsonb` cannot hold every string or number. */
export const plancommit = pgSchema("plancommit");

export const bytea = customType<{ data: Buffer }>({ dataType: () => "bytea" });

export const moment = () => timestamp({ withTimezone: true });
