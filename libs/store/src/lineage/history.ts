import type { Database } from "../database.ts";
import { firstTaskIdAt } from "../random.ts";
import { readTails, type StoredEvent } from "../read.ts";
import { tasks as taskRows } from "../tables/journal.ts";

export interface PastTask {
  readonly id: string;
  /** The turn before it in its session. */
  readonly previous: string | null;
  readonly events: StoredEvent[];
}

export interface Window {
  readonly workflow: string;
  readonly after: string;
  readonly count: number;
  /** Only the tasks in which a person may have refused a plan. */
  readonly refused: boolean;
}

export interface HistoryPage {
  readonly tasks: PastTask[];
  /** How many tasks were looked at, and the last of them. */
  readonly scanned: number;
  readonly through: string;
}

const PAGE_TASKS = 500;
const PAGE_SCANNED = 10_000;
const PAGE_BYTES = 4 * 1024 * 1024;

const PREVIOUS = `(
  select id from plancommit.tasks earlier
  where earlier.session = task.session and earlier.position < task.position and earlier.workflow = task.workflow
  order by earlier.position desc limit 1)`;

// Quotes within people's words are escaped, so these patterns match only the fields themselves.
const REFUSED = `exists (
  select from plancommit.events where task_id = task.id and case type
    when 'review.voted' then content not like '%"decision":"approve"%'
    when 'question.answered' then content not like '%"answer":"confirm"%'
    when 'sample.judged' then content like '%"right":false%' end)`;

/** Where a workflow's latest tasks begin, and how many there are. An id begins with its time of acceptance. */
export async function findLatest(
  { pool }: Database,
  workflow: string,
  count: number,
  since: number,
): Promise<Pick<Window, "after" | "count">> {
  const floor = firstTaskIdAt(since);
  const { rows } = await pool.query<{ after: string | null; count: number }>(
    `select min(id::text) filter (where n > $3) as after, count(*) filter (where n <= $3)::int as count
     from (select id, row_number() over (order by id desc) as n from plancommit.tasks
           where workflow = $1 and id > $2 order by id desc limit $3 + 1) latest`,
    [workflow, floor, count],
  );
  return { after: rows[0]?.after ?? floor, count: rows[0]?.count ?? 0 };
}

/** The first tasks of a window, oldest first. A page ends with the task that takes it past its size. */
export async function readPage(database: Database, { workflow, after, count, refused }: Window): Promise<HistoryPage> {
  const { rows } = await database.pool.query<{ id: string; previous: string | null; bytes: number | null }>(
    `select id, case when wanted then ${PREVIOUS} end as previous, case when wanted then (
       select coalesce(sum(octet_length(content)), 0)::float8 from plancommit.events where task_id = task.id) end as bytes
     from (select *, not $4 or ${REFUSED} as wanted from plancommit.tasks task
           where workflow = $1 and id > $2 order by id limit $3) task
     order by id`,
    [workflow, after, Math.min(count, refused ? PAGE_SCANNED : PAGE_TASKS), refused],
  );
  const chosen: typeof rows = [];
  let [scanned, bytes] = [0, 0];
  for (const row of rows) {
    if (bytes >= PAGE_BYTES || chosen.length >= PAGE_TASKS) break;
    if (row.bytes !== null) chosen.push(row);
    bytes += row.bytes ?? 0;
    scanned++;
  }
  return { tasks: await withEvents(database, chosen), scanned, through: rows[scanned - 1]?.id ?? after };
}

/** A task, after the latest earlier turns of its session. */
export async function readTurns(
  database: Database,
  workflow: string,
  id: string,
  earlier: number,
): Promise<PastTask[]> {
  const { rows } = await database.pool.query<Omit<PastTask, "events">>(
    `select task.id, ${PREVIOUS} as previous
     from plancommit.tasks own, lateral (
       select own.* union all
       (select * from plancommit.tasks where session = own.session and position < own.position and workflow = $1
        order by position desc limit $3)) task
     where own.id = $2 and own.workflow = $1 order by task.position`,
    [workflow, id, earlier],
  );
  return withEvents(database, rows);
}

export function countTasks({ orm }: Database): Promise<number> {
  return orm.$count(taskRows);
}

async function withEvents({ keyed }: Database, tasks: readonly Omit<PastTask, "events">[]): Promise<PastTask[]> {
  const events = await readTails(
    keyed,
    tasks.map(({ id }) => ({ id, afterSeq: 0 })),
  );
  return tasks.map(({ id, previous }, index) => ({ id, previous, events: events[index] ?? [] }));
}
