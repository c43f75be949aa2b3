import { Fault, type JsonObject, jsonObject, parseJson } from "@plancommit/task";
import { type Database, type Queryable, transaction } from "./database.ts";
import { lockSessions } from "./turns.ts";

export interface Session {
  readonly workflows: readonly WorkflowSession[];
}

/** What one workflow remembers of a session. */
export interface WorkflowSession {
  readonly workflow: string;
  /** The version whose schema the variables follow. */
  readonly version: string;
  /** Those that have been set. Defaults are filled in when a task takes its turn. */
  readonly variables: JsonObject;
  readonly summary: string | undefined;
  /** The ids of the latest tasks since the last reset, oldest first. */
  readonly tasks: readonly string[];
}

const RECENT_TASKS = 50;
const PRUNE_SIZE = 1000;
const CLEARED = "variables = null, summary = null, summary_through = 0, active_at = null, revision = gen_random_uuid()";
const LAST_TASKS = `select distinct on (workflow) session, workflow, version, position
                    from plancommit.tasks where session = $1 order by workflow, position desc`;

export async function openQuestions({ pool }: Database, key: string): Promise<string[]> {
  const { rows } = await pool.query<{ id: string }>(
    `select id from plancommit.tasks task join plancommit.heads using (id)
     where task.session = $1 and status = 'awaiting_confirmation'`,
    [key],
  );
  return rows.map(({ id }) => id);
}

/** Undefined if no task was ever submitted to the session. */
export async function readSession({ pool }: Database, key: string): Promise<Session | undefined> {
  const { rows } = await pool.query<
    Pick<WorkflowSession, "workflow" | "version" | "tasks"> & Record<"variables" | "summary", string | null>
  >(
    `select workflow, coalesce(state.version, last.version) as version, variables, summary,
            array(select id from plancommit.tasks
                  where session = $1 and workflow = last.workflow and position > coalesce(reset_through, 0)
                  order by position desc limit ${RECENT_TASKS}) as tasks
     from (${LAST_TASKS}) last left join plancommit.session_states state using (session, workflow)
     order by workflow`,
    [key],
  );
  const workflows = rows.map(({ variables, summary, tasks, ...names }) => ({
    ...names,
    ...parseMemory(variables, summary),
    tasks: tasks.toReversed(),
  }));
  return workflows.length === 0 ? undefined : { workflows };
}

export function parseMemory(
  variables: string | null,
  summary: string | null,
): Pick<WorkflowSession, "variables" | "summary"> {
  return {
    variables: variables === null ? {} : jsonObject.parse(parseJson(variables)),
    summary: summary === null ? undefined : JSON.parse(summary),
  };
}

/**
 * Forgets the variables and the history, and says whether there is such a session. It refuses while a task holds
 * the turn, since that task's commit would bring the old variables back.
 */
export async function resetSession({ pool }: Database, key: string): Promise<boolean> {
  const known = await pool.query("select from plancommit.tasks where session = $1 limit 1", [key]);
  if (known.rowCount === 0) return false;
  const holder = await transaction(pool, async (client) => {
    await lockSessions(client, [key]);
    const held = await client.query("select id from plancommit.heads where session = $1 and turn = 'held'", [key]);
    if (held.rows[0]) return held.rows[0].id;
    await client.query(
      `insert into plancommit.session_states (session, workflow, version, reset_through, active_at)
       select *, null from (${LAST_TASKS}) last
       on conflict (session, workflow) do update set ${CLEARED}, reset_through = excluded.reset_through`,
      [key],
    );
  });
  if (holder) throw new Fault("conflict", `Task ${holder} is under way in this session. Wait for it, or cancel it.`);
  return true;
}

/**
 * For erasure, in its transaction or after it. With a position, it drops the summaries that cover that task, and
 * voids any that is being made. Without one, it drops all that the session holds.
 */
export async function forgetSession(
  client: Queryable,
  key: string,
  { position }: { readonly position?: number | undefined } = {},
): Promise<void> {
  if (position === undefined) {
    await client.query("delete from plancommit.sessions where key = $1", [key]);
    await client.query("delete from plancommit.session_states where session = $1", [key]);
    return;
  }
  await client.query(
    `update plancommit.session_states
     set summary = case when summary_through < $2 then summary end,
         summary_through = case when summary_through < $2 then summary_through else 0 end,
         revision = gen_random_uuid()
     where session = $1`,
    [key, position],
  );
}

/** Resets some of a workflow's sessions that have been idle for this long. True means that there may be more. */
export async function expireSessions({ pool }: Database, workflow: string, idleMs: number): Promise<boolean> {
  const { rowCount } = await pool.query(
    `with expired as (
       select session, last.position
       from plancommit.session_states state,
            lateral (select id, position from plancommit.tasks where session = state.session and workflow = $1
                     order by position desc limit 1) last
       where workflow = $1 and active_at < now() - $2 * interval '1 millisecond'
         and (select max(at) from plancommit.events where task_id = last.id) < now() - $2 * interval '1 millisecond'
         and not exists (select from plancommit.heads where session = state.session and turn = 'held')
       limit ${PRUNE_SIZE} for update of state skip locked
     )
     update plancommit.session_states state set ${CLEARED}, reset_through = expired.position
     from expired where state.session = expired.session and workflow = $1`,
    [workflow, idleMs],
  );
  return rowCount === PRUNE_SIZE;
}
