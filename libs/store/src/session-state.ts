import { type JsonObject, sessionKeyOf, stringifyJson, type Task } from "@plancommit/task";
import { and, eq, sql } from "drizzle-orm";
import { createBatcher } from "./batcher.ts";
import { type Database, isOutage } from "./database.ts";
import type { Ref } from "./heads.ts";
import { parseMemory } from "./sessions.ts";
import { sessionStates } from "./tables/sessions.ts";
import { unnest } from "./unnest.ts";

/** What a workflow remembers of a session. Tasks are named by their positions in it. */
export interface SessionState {
  /** The version whose schema the variables follow. */
  readonly version: string;
  readonly variables: JsonObject;
  readonly summary: string | undefined;
  readonly summaryThrough: number;
  readonly resetThrough: number;
}

/** A session as one of its tasks finds it. */
export interface SessionView extends SessionState {
  /** Undefined while nothing is stored. */
  readonly revision: string | undefined;
  readonly position: number;
  readonly holdsTurn: boolean;
  /** When anything last happened before this task, if anything did since the last reset. */
  readonly activeAt: number | undefined;
  /** How many earlier tasks the summary does not cover, counted up to `MAX_COUNTED`. */
  readonly unsummarised: number;
}

export type TurnRef = Ref & { readonly position: number };

export interface ViewRequest {
  readonly task: Task;
  /** How many of the latest turns to name. */
  readonly turns: number;
  /** Name those that the summary covers too. */
  readonly summarised: boolean;
}

export const MAX_COUNTED = 100;

const VIEWS = unnest<ViewRequest>("wanted", {
  id: ["uuid", ({ task }) => task.id],
  turns: ["int", ({ turns }) => turns],
  summarised: ["bool", ({ summarised }) => summarised],
});
const LAST_SEQ = "(select max(seq) from plancommit.events where task_id = earlier.id)";
const earlierTasks = (after: string) => `
  from plancommit.tasks earlier
  where earlier.session = task.session and earlier.workflow = task.workflow
    and earlier.position < task.position and earlier.position > coalesce(${after}, 0)
  order by earlier.position desc`;
const UNSUMMARISED = "greatest(reset_through, summary_through)";

const READ_VIEWS = `
  select coalesce(state.version, task.version) as version, variables, summary, revision, task.position::float8,
         coalesce(summary_through, 0)::float8 as "summaryThrough", coalesce(reset_through, 0)::float8 as "resetThrough",
         exists (select from plancommit.heads where id = task.id and turn = 'held') as "holdsTurn",
         1000 * date_part('epoch', greatest(active_at, (
           select (select at from plancommit.events where task_id = earlier.id order by seq desc limit 1)
           ${earlierTasks("reset_through")} limit 1))) as "activeAt",
         (select count(*)::int from (select ${earlierTasks(UNSUMMARISED)} limit ${MAX_COUNTED}) counted) as unsummarised,
         to_json(array(
           select json_build_object('id', earlier.id, 'position', earlier.position, 'seq', ${LAST_SEQ})
           ${earlierTasks(`case when summarised then reset_through else ${UNSUMMARISED} end`)} limit turns)) as refs
  from ${VIEWS.sql}
  left join plancommit.tasks task using (id)
  left join plancommit.session_states state using (session, workflow)
  order by n`;

type Found = SessionView & { readonly refs: readonly TurnRef[] };
type Row = Omit<Found, "variables" | "summary" | "revision" | "activeAt"> &
  Record<"variables" | "summary" | "revision", string | null> & { activeAt: number | null };

/** Reads in batches. `refs` are the latest earlier tasks, oldest first, each at its last event. */
export function createSessionReader({ keyed }: Database): (request: ViewRequest) => Promise<Found> {
  async function readViews(requests: ViewRequest[]): Promise<Found[]> {
    const { rows } = await keyed.query<Row>({
      name: "read sessions",
      text: READ_VIEWS,
      values: VIEWS.values(requests),
    });
    return rows.map((row) => ({
      ...row,
      ...parseMemory(row.variables, row.summary),
      revision: row.revision ?? undefined,
      activeAt: row.activeAt ?? undefined,
      refs: row.refs.toReversed(),
    }));
  }
  return createBatcher(readViews, { isShared: isOutage });
}

/** The first tasks of the same session and workflow in a range of positions. */
export async function findTurns(
  { keyed }: Database,
  task: Task,
  range: { readonly after: number; readonly before: number; readonly limit: number },
): Promise<TurnRef[]> {
  const { rows } = await keyed.query<TurnRef>({
    name: "find turns",
    text: `select id, position::float8, ${LAST_SEQ} as seq from plancommit.tasks earlier
           where session = $1 and workflow = $2 and position > $3 and position < $4 order by earlier.position limit $5`,
    values: [sessionKeyOf(task), task.request.workflow, range.after, range.before, range.limit],
  });
  return rows;
}

/** Changes the state of a task's session, unless it is no longer at the revision that the caller saw. */
export async function changeSession(
  { orm }: Database,
  task: Task,
  revision: string | undefined,
  { variables, summary, ...plain }: Partial<SessionState>,
): Promise<boolean> {
  const { workflow, version } = task.request;
  const session = sessionKeyOf(task) ?? "";
  const changes = {
    ...plain,
    ...(variables && { variables: stringifyJson(variables) }),
    ...(plain.summaryThrough !== undefined && { summary: summary === undefined ? null : JSON.stringify(summary) }),
    activeAt: sql`now()`,
    revision: sql`gen_random_uuid()`,
  };
  const isRow = and(eq(sessionStates.session, session), eq(sessionStates.workflow, workflow));
  const { rowCount } = await (revision === undefined
    ? orm
        .insert(sessionStates)
        .values({ session, workflow, version, ...changes })
        .onConflictDoNothing()
    : orm
        .update(sessionStates)
        .set(changes)
        .where(and(isRow, eq(sessionStates.revision, revision))));
  return rowCount === 1;
}
