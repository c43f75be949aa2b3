import { digestOf } from "@plancommit/task";
import { inArray } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Database } from "./database.ts";
import { prompts } from "./tables/models.ts";

const REMEMBERED_CHARS = 16_000_000;

/** Stores once each text that many model calls share. A text that was kept before costs one look-up in memory. */
export function createPrompts({ orm }: Database) {
  const kept = new LRUCache<string, Promise<string>>({
    maxSize: REMEMBERED_CHARS,
    sizeCalculation: (_digest, text) => text.length + 100,
  });

  async function store(text: string): Promise<string> {
    const digest = digestOf(text).slice(0, 22);
    try {
      await orm
        .insert(prompts)
        .values({ digest, content: JSON.stringify(text) })
        .onConflictDoNothing();
      return digest;
    } catch (error) {
      kept.delete(text);
      throw error;
    }
  }

  return {
    keep(text: string): Promise<string> {
      let digest = kept.get(text);
      if (!digest) {
        digest = store(text);
        kept.set(text, digest);
      }
      return digest;
    },

    async read(digests: readonly string[]): Promise<Map<string, string>> {
      const rows = await orm
        .select()
        .from(prompts)
        .where(inArray(prompts.digest, [...digests]));
      return new Map(rows.map(({ digest, content }) => [digest, JSON.parse(content)]));
    },
  };
}
