import { and, eq, gt, lt, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import { chunks, streams } from "./tables/models.ts";

/** A piece of a reply that is being written. `start` voids that action's earlier text. */
export interface Chunk {
  /** Rises within a task in the order of commits, with gaps. */
  readonly id: number;
  readonly kind: "start" | "text";
  readonly action: number;
  readonly text: string;
}

export interface NewChunk extends Omit<Chunk, "id"> {
  /** A UUID for one attempt at the text. Its `start` shuts out every earlier attempt. */
  readonly generation: string;
  /** The task's `seq` as the writer knew it. A writer that is behind another cannot start. */
  readonly seq: number;
}

export interface Chunks {
  /** False when the chunk was dropped as stale. */
  append(taskId: string, chunk: NewChunk): Promise<boolean>;
  after(taskId: string, id: number): Promise<Chunk[]>;
  /** Deletes the chunks of tasks that have written none for an hour. */
  prune(): Promise<void>;
}

const FENCES = {
  start: `
    insert into plancommit.streams as s (task_id, seq, generation) values ($1, $2, $3)
    on conflict (task_id) do update set seq = $2, generation = $3, written_at = now() where s.seq <= $2`,
  text: "update plancommit.streams set written_at = now() where task_id = $1 and seq = $2 and generation = $3",
} as const;

export function createChunks({ orm, keyed }: Database): Chunks {
  return {
    async append(taskId, { kind, action, text, generation, seq }) {
      const { rowCount } = await keyed.query({
        name: `append-${kind}-chunk`,
        text: `with stream as (${FENCES[kind]} returning task_id)
               insert into plancommit.chunks (task_id, kind, action, content) select task_id, $4, $5, $6 from stream`,
        values: [taskId, seq, generation, kind, action, JSON.stringify(text)],
      });
      return rowCount === 1;
    },

    async after(taskId, after) {
      const rows = await orm
        .select()
        .from(chunks)
        .where(and(eq(chunks.taskId, taskId), gt(chunks.id, after)))
        .orderBy(chunks.id);
      return rows.map(({ id, kind, action, content }) => ({ id, kind, action, text: JSON.parse(content) }));
    },

    async prune() {
      await orm.delete(streams).where(lt(streams.writtenAt, sql`now() - interval '1 hour'`));
    },
  };
}
