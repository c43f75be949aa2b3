import { and, eq, gt, isNull, or, sql } from "drizzle-orm";
import { untilSeenEverywhere } from "./briefly.ts";
import type { Database } from "./database.ts";
import { tokens } from "./tables/tokens.ts";

export type StoredToken = typeof tokens.$inferSelect;

/** Changes hold on every replica by the time that they return. */
export interface Tokens {
  create(token: typeof tokens.$inferInsert): Promise<StoredToken>;
  /** Those that are neither revoked nor expired. */
  live(): Promise<StoredToken[]>;
  list(): Promise<StoredToken[]>;
  /** How many were revoked. */
  revoke(name: string, id?: string): Promise<number>;
}

export function createTokens({ orm }: Database): Tokens {
  return {
    async create(token) {
      const [created] = await orm.insert(tokens).values(token).returning();
      await untilSeenEverywhere();
      return created as StoredToken;
    },

    live: async () =>
      orm
        .select()
        .from(tokens)
        .where(and(isNull(tokens.revokedAt), or(isNull(tokens.expiresAt), gt(tokens.expiresAt, new Date())))),

    list: async () => orm.select().from(tokens).orderBy(tokens.name, tokens.createdAt),

    async revoke(name, id) {
      const { rowCount } = await orm
        .update(tokens)
        .set({ revokedAt: sql`now()` })
        .where(and(eq(tokens.name, name), isNull(tokens.revokedAt), id === undefined ? undefined : eq(tokens.id, id)));
      await untilSeenEverywhere();
      return rowCount ?? 0;
    },
  };
}
