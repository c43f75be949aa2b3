import { parseDraft, parseJson, type Service, type TaskEvent } from "@plancommit/task";
import type { Queryable } from "./database.ts";
import { unnest } from "./unnest.ts";

export interface Tail {
  readonly id: string;
  readonly afterSeq: number;
}

/** An event as it is stored. Erasure leaves it no content. */
export interface StoredEvent {
  readonly seq: number;
  readonly type: string;
  readonly version: number;
  readonly service: Service;
  readonly at: number;
  readonly spanId: string;
  readonly content: string | null;
}

const TAILS = unnest<Tail>("tail", { id: ["uuid", ({ id }) => id], after: ["int", ({ afterSeq }) => afterSeq] });

/** Each task's events after a `seq`, in order. The lateral join takes them from the index as they lie, with no sort. */
export async function readTails(client: Queryable, tails: readonly Tail[]): Promise<StoredEvent[][]> {
  const { rows } = await client.query<StoredEvent & { n: number }>({
    name: "read tails",
    text: `
      select n::int, event.*
      from ${TAILS.sql}, lateral (
        select seq, type, version, service, round(date_part('epoch', at) * 1000) as at,
               encode(span_id, 'hex') as "spanId", content
        from plancommit.events where task_id = id and seq > after order by seq) event`,
    values: TAILS.values(tails),
  });
  const found = tails.map((): StoredEvent[] => []);
  for (const row of rows) found[row.n - 1]?.push(row);
  return found;
}

/** The events that can be folded. Those without content are followed by `task.erased`, which stands for them. */
export function parseEvents(stored: readonly StoredEvent[]): TaskEvent[] {
  const events: TaskEvent[] = [];
  for (const { seq, type, version, service, at, spanId, content } of stored) {
    const draft = content === null ? undefined : parseDraft(type, version, parseJson(content));
    if (draft) events.push({ type: draft.type, data: draft.data, seq, service, at, spanId } as TaskEvent);
  }
  return events;
}
