import { eq } from "drizzle-orm";
import { briefly, untilSeenEverywhere } from "./briefly.ts";
import type { Database } from "./database.ts";
import { pauses } from "./tables/workflows.ts";

export type Pause = typeof pauses.$inferSelect;
export type Pausable = "workflow" | "tool";

export interface Pauses {
  /** The key of the pause that holds this workflow's calls of this tool, if there is one. */
  find(workflow: string, tool: string): Promise<string | undefined>;
  list(): Promise<Pause[]>;
  pause(kind: Pausable, name: string, by: string): Promise<void>;
  resume(kind: Pausable, name: string): Promise<void>;
}

export function createPauses({ orm }: Database): Pauses {
  const list = async () => orm.select().from(pauses).orderBy(pauses.key);
  const current = briefly(list);
  return {
    list,
    find: async (workflow, tool) =>
      (await current()).find(({ key }) => key === `workflow:${workflow}` || key === `tool:${tool}`)?.key,
    async pause(kind, name, by) {
      await orm
        .insert(pauses)
        .values({ key: `${kind}:${name}`, by })
        .onConflictDoNothing();
      await untilSeenEverywhere();
    },
    async resume(kind, name) {
      await orm.delete(pauses).where(eq(pauses.key, `${kind}:${name}`));
    },
  };
}
