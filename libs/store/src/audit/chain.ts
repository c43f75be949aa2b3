import type { Queryable } from "../database.ts";

/** Says that a task's events up to `seq` have this digest. */
export interface Seal {
  readonly id: string;
  readonly seq: number;
  /** 32 hex digits. */
  readonly digest: string;
}

/** A block's signed head. Kept outside the database, it shows that the chain once reached this far. */
export interface Checkpoint {
  readonly block: number;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly hash: string;
  readonly key: string;
  readonly signature: string;
}

export interface Block extends Checkpoint {
  readonly seals: readonly Seal[];
}

const HEAD = "number::float8 as block, round(date_part('epoch', at) * 1e6::float8) / 1000 as at, hash, key, signature";

/** Until the transaction ends, nobody else adds a block or writes the analysts' tables. */
export async function lockChain(client: Queryable): Promise<void> {
  await client.query("select pg_advisory_xact_lock(hashtext('plancommit.chain'))");
}

export async function lastCheckpoint(client: Queryable): Promise<Checkpoint | undefined> {
  const { rows } = await client.query<Checkpoint>({
    name: "last checkpoint",
    text: `select ${HEAD} from plancommit.blocks order by number desc limit 1`,
  });
  return rows[0];
}

export async function insertBlock(client: Queryable, { block, at, hash, key, signature, seals }: Block): Promise<void> {
  const arrays = [seals.map(({ id }) => id), seals.map(({ seq }) => seq), seals.map(({ digest }) => digest)];
  await client.query({
    name: "insert block",
    text: `insert into plancommit.blocks (number, at, hash, key, signature, task_ids, seqs, digests)
           values ($1, to_timestamp($2::float8 / 1000), $3, $4, $5, $6, $7, $8)`,
    values: [block, at, hash, key, signature, ...arrays],
  });
}

/** The whole chain, in order. */
export async function* readBlocks(client: Queryable): AsyncGenerator<Block> {
  for (let after: number | undefined = -Number.MAX_SAFE_INTEGER; after !== undefined; ) {
    const { rows }: { rows: Block[] } = await client.query<Block>(
      `select ${HEAD},
         (select coalesce(json_agg(json_build_object('id', id, 'seq', seq, 'digest', replace(digest::text, '-', ''))), '[]')
          from unnest(task_ids, seqs, digests) as seal(id, seq, digest)) as seals
       from plancommit.blocks where number > $1 order by number limit 100`,
      [after],
    );
    yield* rows;
    after = rows.at(-1)?.block;
  }
}

/** How far each of these tasks is sealed. One that is not has no entry. */
export async function readSealedSeqs(client: Queryable, ids: readonly string[]): Promise<Map<string, number>> {
  const { rows } = await client.query<{ id: string; seq: number }>({
    name: "read sealed seqs",
    text: "select task_id as id, seq from plancommit.audit_tasks where task_id = any($1)",
    values: [ids],
  });
  return new Map(rows.map(({ id, seq }) => [id, seq]));
}

/** Those of these tasks that a later block seals. */
export async function sealedAfter(client: Queryable, block: number, ids: readonly string[]): Promise<Set<string>> {
  const { rows } = await client.query<{ id: string }>(
    "select id from plancommit.blocks, unnest(task_ids) id where number > $1 and id = any($2)",
    [block, ids],
  );
  return new Set(rows.map(({ id }) => id));
}
