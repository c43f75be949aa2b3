import type { Queue } from "@plancommit/task";
import type { Database, Queryable } from "./database.ts";
import { firstTaskIdAt } from "./random.ts";
import { unnest } from "./unnest.ts";

/** A task at a point of its journal: all that a work message says. */
export interface Ref {
  readonly id: string;
  readonly seq: number;
}

export const LEASE_MS = 6000;

/** Statements that wait for heads take them in this order, so that they cannot deadlock. */
export function byId(left: Ref, right: Ref): number {
  return left.id < right.id ? -1 : Number(left.id > right.id);
}

const REFS = unnest<Ref>("ref", { id: ["uuid", ({ id }) => id], seq: ["int", ({ seq }) => seq] });

/** Says that a worker is still at these tasks, and returns those that it could mark. It never waits for a lock. */
export async function renewLeases({ keyed }: Database, refs: readonly Ref[]): Promise<Set<string>> {
  const { rows } = await keyed.query<{ id: string }>({
    name: "renew leases",
    text: `
      update plancommit.heads set lease_until = now() + interval '${LEASE_MS} milliseconds'
      where id = any(array(
        select head.id from ${REFS.sql} join plancommit.heads head using (id, seq) for update of head skip locked))
      returning id`,
    values: REFS.values(refs),
  });
  return new Set(rows.map(({ id }) => id));
}

export async function isLeased({ keyed }: Database, id: string): Promise<boolean> {
  const found = await keyed.query("select from plancommit.heads where id = $1 and lease_until > now()", [id]);
  return found.rowCount === 1;
}

/** The journal learns of a turn only with the planner's first event, so until then the head alone knows. */
export async function holdsTurn({ keyed }: Database, id: string): Promise<boolean> {
  const found = await keyed.query("select from plancommit.heads where id = $1 and turn = 'held'", [id]);
  return found.rowCount === 1;
}

export interface Postponement extends Ref {
  readonly delayMs: number;
  readonly failed: boolean;
}

const POSTPONEMENTS = unnest<Postponement>("later", {
  id: ["uuid", ({ id }) => id],
  seq: ["int", ({ seq }) => seq],
  delay_ms: ["float8", ({ delayMs }) => delayMs],
  failed: ["bool", ({ failed }) => failed],
});

/** Leaves tasks to the sweeper until a little later, and says how often each one's handler has failed in a row. */
export async function postpone({ keyed }: Database, tasks: readonly Postponement[]): Promise<number[]> {
  const { rows } = await keyed.query<{ id: string; failures: number }>({
    name: "postpone",
    text: `
      update plancommit.heads head
      set due_at = now() + delay_ms * interval '1 millisecond', lease_until = null, failures = failures + failed::int
      from ${POSTPONEMENTS.sql} where head.id = later.id and head.seq = later.seq
      returning head.id, failures`,
    values: POSTPONEMENTS.values(tasks.toSorted(byId)),
  });
  const failures = new Map(rows.map((row) => [row.id, row.failures]));
  return tasks.map(({ id }) => failures.get(id) ?? 0);
}

export const SWEEP_SIZE = 2000;

export type Swept = Ref & { readonly failures: number };

/** Takes the tasks of a queue whose timer is due or whose pause is over. */
export function takeDue(database: Database, queue: Queue): Promise<Swept[]> {
  const due = "due_at <= now() or (pause is not null and pause not in (select key from plancommit.pauses))";
  return take(database, "take due", due, [queue]);
}

/**
 * Takes the tasks of a queue that nobody is working on: their lease has lapsed, or they were handed over before the
 * oldest message that the bus still holds, so theirs is gone.
 */
export function takeLost(database: Database, queue: Queue, olderThanMs: number): Promise<Swept[]> {
  const lost = `busy and due_at is null and pause is null and turn is distinct from 'wanted'
    and coalesce(lease_until < now(), handed_at < now() - $2 * interval '1 millisecond')`;
  return take(database, "take lost", lost, [queue, olderThanMs]);
}

async function take({ keyed }: Database, name: string, condition: string, values: unknown[]): Promise<Swept[]> {
  const { rows } = await keyed.query<Swept>({
    name,
    text: `
      update plancommit.heads
      set due_at = null, pause = null, lease_until = null, busy = true, handed_at = now(),
          failures = failures + (lease_until is not null and due_at is null)::int
      where id = any(array(
        select id from plancommit.heads where next = $1 and (${condition}) limit ${SWEEP_SIZE} for update skip locked))
      returning id, seq, failures`,
    values,
  });
  return rows;
}

/**
 * Tasks with an event of this age that the audit service has not taken in, whether or not a message told it of them.
 * The head gives the age of the last event. Only for a task that is older and still running is the journal asked.
 */
export async function findUnaudited({ keyed }: Database, olderThanMs: number, limit: number): Promise<Ref[]> {
  const before = Date.now() - olderThanMs;
  const { rows } = await keyed.query<Ref>({
    name: "find unaudited",
    text: `
      select id, seq from plancommit.heads
      where busy and audited_seq < seq
        and (handed_at < now() - $1 * interval '1 millisecond'
          or status = 'running' and id < $2
            and (select at from plancommit.events where task_id = id and seq = audited_seq + 1) < $3)
      limit $4`,
    values: [olderThanMs, firstTaskIdAt(before), new Date(before), limit],
  });
  return rows;
}

/** Each task leaves a dead head and dead index entries, far sooner than autovacuum comes by. */
export async function vacuumHeads({ pool }: Database): Promise<void> {
  await pool.query("vacuum (skip_locked, truncate false, index_cleanup on) plancommit.heads");
}

/** Records, in the audit's own transaction, how far each task is announced and sealed. A finished task's head goes. */
export async function markAudited(client: Queryable, refs: readonly Ref[]): Promise<void> {
  await client.query({
    name: "mark audited",
    text: `
      with finished as (
        delete from plancommit.heads head using ${REFS.sql}
        where head.id = ref.id and head.seq = ref.seq and inbox is null
          and status in ('committed', 'rejected', 'failed', 'cancelled')
        returning head.id
      )
      update plancommit.heads head
      set audited_seq = greatest(audited_seq, ref.seq),
          busy = head.seq > ref.seq
            or (next is not null and due_at is null and pause is null and turn is distinct from 'wanted')
      from ${REFS.sql}
      where (ref.id in (select id from finished)) is false and head.id = ref.id`,
    values: REFS.values(refs.toSorted(byId)),
  });
}
