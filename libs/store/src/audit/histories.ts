import type { Queryable } from "../database.ts";
import type { StoredEvent } from "../read.ts";

/** An event with all that a seal covers. */
export interface SaltedEvent extends StoredEvent {
  readonly salt: string | null;
  /** In hex. It is stored only once salt and content are gone. */
  readonly digest: string | null;
}

export interface History {
  readonly id: string;
  readonly events: readonly SaltedEvent[];
}

const LARGE_BYTES = 32 * 1024;
const NO_LIMIT = 2 ** 30;

/** All events of each task, in order. A task with a large event is read alone, so that few are in memory at once. */
export async function* readHistories(client: Queryable, ids: readonly string[]): AsyncGenerator<History> {
  const found = await readEvents(client, ids, LARGE_BYTES);
  for (const [index, id] of ids.entries()) {
    const events = found[index] ?? [];
    const isWhole = events.every(({ salt, content }) => salt === null || content !== null);
    yield { id, events: isWhole ? events : ((await readEvents(client, [id], NO_LIMIT))[0] ?? []) };
  }
}

async function readEvents(client: Queryable, ids: readonly string[], maxBytes: number): Promise<SaltedEvent[][]> {
  const { rows } = await client.query<SaltedEvent & { n: number }>({
    name: "read histories",
    text: `
      select n::int, event.*
      from unnest($1::uuid[]) with ordinality as task(id, n), lateral (
        select seq, type, version, service, round(date_part('epoch', at) * 1e6::float8) / 1000 as at,
               encode(span_id, 'hex') as "spanId", salt, nullif(encode(digest, 'hex'), '') as digest,
               case when octet_length(content) <= $2 then content end as content
        from plancommit.events where task_id = id order by seq) event`,
    values: [ids, maxBytes],
  });
  const found = ids.map((): SaltedEvent[] => []);
  for (const row of rows) found[row.n - 1]?.push(row);
  return found;
}

/** Of these tasks, those with events that are not marked as audited, each with the last `seq` that is. */
export async function readAuditedSeqs(client: Queryable, ids: readonly string[]): Promise<Map<string, number>> {
  const { rows } = await client.query<{ id: string; seq: number }>({
    name: "read audited seqs",
    text: "select id, audited_seq as seq from plancommit.heads where id = any($1) and audited_seq < seq",
    values: [ids],
  });
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}
