import type { PoolClient, QueryConfig } from "pg";
import { type Database, transaction } from "../database.ts";
import type { Seal } from "./chain.ts";
import { TABLE_NAMES } from "./rows.ts";

/** A task of which any table or block knows. */
export interface Listed {
  readonly id: string;
  /** In the order of the chain. */
  readonly seals: readonly Seal[];
  /** Its row in `plancommit.tasks`. */
  readonly row: { workflow: string; version: string; submitter: string; session: string | null } | null;
  /** Null once it has ended and been audited. */
  readonly head: { seq: number; auditedSeq: number } | null;
}

const PAGE = 500;
const SORT_TIMEOUT_MS = 86_400_000;

/** Runs on one unchanging view of the database, for as long as it takes, while the services go on. */
export function inSnapshot<T>({ pool }: Database, body: (client: PoolClient) => Promise<T>): Promise<T> {
  return transaction(pool, async (client) => {
    await client.query("set transaction isolation level repeatable read, read only");
    await client.query("set local idle_in_transaction_session_timeout = 0; set local cursor_tuple_fraction = 1");
    return body(client);
  });
}

/** Every task, a page at a time. Postgres does the sorting, on disk if it must, so the chain needs no index by task. */
export async function* listTasks(snapshot: PoolClient): AsyncGenerator<Listed[]> {
  const holders = [...TABLE_NAMES, "plancommit.events"].map(
    (table) => `union all select task_id, null, null, null from ${table} group by task_id`,
  );
  await snapshot.query(`
    declare census no scroll cursor for
    select id, coalesce(seals, '[]') as seals,
      (select json_build_object('workflow', workflow, 'version', version, 'submitter', submitter, 'session', session)
       from plancommit.tasks where id = known.id) as row,
      (select json_build_object('seq', seq, 'auditedSeq', audited_seq) from plancommit.heads where id = known.id) as head
    from (select id, json_agg(json_build_object('id', id, 'seq', seq, 'digest', replace(digest::text, '-', '')) order by number)
                       filter (where number is not null) as seals
          from (select id, seq, digest, number
                from plancommit.blocks, unnest(task_ids, seqs, digests) as seal(id, seq, digest)
                union all select id, null, null, null from plancommit.tasks
                ${holders.join("\n")}) mentions
          where id is not null group by id order by id) known`);
  const fetch: QueryConfig & { query_timeout: number } = {
    text: `fetch ${PAGE} from census`,
    query_timeout: SORT_TIMEOUT_MS,
  };
  for (;;) {
    const { rows } = await snapshot.query<Listed>(fetch);
    if (rows.length === 0) return;
    yield rows;
  }
}

/** A shared prompt's JSON, as it is stored. */
export async function readPrompt(snapshot: PoolClient, digest: string): Promise<string | undefined> {
  return (await snapshot.query("select content from plancommit.prompts where digest = $1", [digest])).rows[0]?.content;
}
