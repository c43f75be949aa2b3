import type { Database, Queryable } from "../database.ts";
import { forgetCachedPlans } from "../plan-cache.ts";
import { forgetSession } from "../sessions.ts";
import { lockSessions } from "../turns.ts";

export interface Erasure {
  readonly id: string;
  /** That of its `task.erased`. */
  readonly seq: number;
  readonly setVariables: boolean;
  /** Whether the bus may hold announcements with content, and whether some were published only just now. */
  readonly announced: "nothing" | "earlier" | "lately";
}

export const ENDED = "(status in ('committed', 'rejected', 'failed', 'cancelled'))";

/** Allows for clocks that differ, and for a publisher that was slow. */
const SLACK = "interval '5 minutes'";

/** Destroys content and salt. It reads the tasks' audit rows, so it comes before they are replaced. */
export async function destroyContent(client: Queryable, erasures: readonly Erasure[]): Promise<void> {
  if (erasures.length === 0) return;
  const ids = erasures.map(({ id }) => id);
  await forgetMemories(client, erasures);
  await forgetCachedPlans(client, ids);
  await client.query(
    `with erased as (select * from unnest($1::uuid[], $2::int[], $3::text[]) as erased(id, through, announced)),
     unnamed as (update plancommit.tasks set session = null where id = any($1)),
     undelivered as (delete from plancommit.deliveries where task_id = any($1)),
     unstreamed as (delete from plancommit.streams where task_id = any($1)),
     noted as (
       insert into plancommit.scrubs (task_id, since, until)
       select id, first.at - ${SLACK}, case when announced = 'earlier' then announced_by + ${SLACK} end
       from erased join plancommit.events first on first.task_id = id and first.seq = 1
       left join plancommit.audit_tasks audited on audited.task_id = id
       where announced <> 'nothing' on conflict do nothing)
     update plancommit.events
     set digest = sha256(convert_to(salt::text || content, 'UTF8')), salt = null, content = null
     from erased where task_id = id and seq < through and content is not null`,
    [ids, erasures.map(({ seq }) => seq), erasures.map(({ announced }) => announced)],
  );
}

/** Drops what sessions remember of these tasks, and all of a session that has no other tasks. */
export async function forgetMemories(
  client: Queryable,
  tasks: readonly Pick<Erasure, "id" | "setVariables">[],
): Promise<void> {
  const ids = tasks.map(({ id }) => id);
  const { rows } = await client.query<{ session: string; position: number }>(
    `select session, min(position)::float8 as position from plancommit.tasks
     where id = any($1) and session is not null group by session`,
    [ids],
  );
  if (rows.length === 0) return;
  await lockSessions(
    client,
    rows.map(({ session }) => session),
  );
  for (const { session, position } of rows) {
    const others = await client.query("select from plancommit.tasks where session = $1 and id <> all($2) limit 1", [
      session,
      ids,
    ]);
    await forgetSession(client, session, others.rowCount === 0 ? {} : { position });
  }
  await client.query(
    `update plancommit.session_states state set variables = null
     from plancommit.tasks task where id = any($1) and state.session = task.session and state.workflow = task.workflow`,
    [tasks.filter(({ setVariables }) => setVariables).map(({ id }) => id)],
  );
}

/** Whether another task of its session came later, is open, or took the turn after this one was accepted. */
export async function isCopied({ keyed }: Database, id: string): Promise<boolean> {
  const found = await keyed.query(
    `select from plancommit.tasks task
     join plancommit.events first on first.task_id = task.id and first.seq = 1
     join plancommit.tasks other on other.session = task.session and other.id <> task.id
     where task.id = $1 and (
       other.position > task.position
       or exists (select from plancommit.heads where id = other.id and not ${ENDED})
       or exists (select from plancommit.events where task_id = other.id and type = 'turn.granted' and at > first.at))
     limit 1`,
    [id],
  );
  return found.rowCount === 1;
}

/** How many of these tasks have content left anywhere. */
export async function countUnerased({ keyed }: Database, ids: readonly string[]): Promise<number> {
  const { rows } = await keyed.query<{ count: number }>(
    `select count(*)::int from unnest($1::uuid[]) id
     where not exists (select from plancommit.audit_tasks where task_id = id and erased_at is not null)
        or exists (select from plancommit.scrubs where task_id = id)`,
    [ids],
  );
  return rows[0]?.count ?? 0;
}

export interface Member {
  readonly id: string;
  readonly isOpen: boolean;
}

/** A session's tasks that still have content, in the order accepted. */
export async function readMembers({ keyed }: Database, session: string): Promise<Member[]> {
  const { rows } = await keyed.query<Member>(
    `select id, coalesce(not ${ENDED}, false) as "isOpen"
     from plancommit.tasks task left join plancommit.heads using (id)
     where task.session = $1 order by task.position`,
    [session],
  );
  return rows;
}

/** Tasks that ended before a time, in the order of their ids. A session is due only once all of its tasks are. */
export async function findExpired({ pool }: Database, before: Date, afterId: string, limit: number): Promise<string[]> {
  const ended = `${ENDED} and status_since < $1`;
  const { rows } = await pool.query<{ id: string }>(
    `select id from plancommit.audit_tasks join plancommit.tasks task on id = task_id
     where task_id > $2 and accepted_at < $1 and erased_at is null and ${ended}
       and (session is null or not exists (
         select from plancommit.tasks other left join plancommit.audit_tasks on task_id = other.id
         where other.session = task.session and (${ended}) is not true))
     order by task_id limit $3`,
    [before, afterId, limit],
  );
  return rows.map(({ id }) => id);
}

export interface Scrub {
  readonly id: string;
  readonly workflow: string;
  readonly submitter: string;
  readonly since: Date;
  readonly until: Date | null;
}

export async function readScrubs({ pool }: Database, limit: number): Promise<Scrub[]> {
  const { rows } = await pool.query<Scrub>(
    `select id, workflow, submitter, since, until
     from (select * from plancommit.scrubs order by task_id limit $1) due join plancommit.tasks on id = task_id`,
    [limit],
  );
  return rows;
}

export async function deleteScrubs({ keyed }: Database, ids: readonly string[]): Promise<void> {
  await keyed.query("delete from plancommit.scrubs where task_id = any($1)", [ids]);
}
