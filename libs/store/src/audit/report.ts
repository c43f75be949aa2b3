import { Fault, STATUSES, type Status, VERDICTS, type Verdict } from "@plancommit/task";
import type { Database } from "../database.ts";
import { ENDED } from "./erasure.ts";
import { score } from "./scorecard.ts";

export interface ReportQuery {
  /** The tasks accepted from this time, and before `to`. */
  readonly from: Date;
  readonly to: Date;
  readonly workflow?: string | undefined;
  readonly by?: keyof typeof GROUPS | undefined;
  /** The only workflows that the caller may see. */
  readonly within?: readonly string[] | undefined;
}

const GROUPS = { workflow: "workflow", version: "version", variant: "variant", model: "model", submitter: "submitter" };
const MAX_GROUPS = 100;
const MAX_POINTS = 100;
const STEPS_MS = [1, 5, 15, 60, 180, 360, 720, 1440, 10_080].map((minutes) => minutes * 60_000);

const TASKS = `plancommit.audit_tasks where accepted_at >= $1 and accepted_at < $2
  and ($3::text is null or workflow = $3) and ($4::text[] is null or workflow = any($4))`;
const TIMED = `${ENDED} and erased_at is null`;
const BAND = "case when confidence >= 1 then 9 else floor(confidence * 10) end";
const LATENCY =
  "(coalesce(plan_ms, 0) + coalesce(review_ms, 0) + coalesce(commit_ms, 0) + coalesce(tool_ms, 0))::float8";

/** The scorecard and figures of a period, in all and for each group, with a series for charts. */
export async function report(database: Database, query: ReportQuery) {
  const { from, to, by } = query;
  if (!(from < to)) throw new Fault("request_invalid", "The period must begin before it ends.");
  const [[total], groups, series] = await Promise.all([
    readFigures(database, query, undefined),
    by ? readFigures(database, query, by) : [],
    readSeries(database, query),
  ]);
  if (!total) throw new Fault("internal", "An aggregate gave no row.");
  return { from: from.toISOString(), to: to.toISOString(), total: total.figures, groups, ...series };
}

const sum = (column: string) => `coalesce(sum(${column}), 0)`;
const count = (condition: string) => `count(*) filter (where ${condition})`;
const whenTimed = (column: string) => `coalesce(sum(${column}::float8) filter (where ${TIMED}), 0)`;

const SUMS = {
  tasks: "count(*)",
  timed: count(TIMED),
  planMs: whenTimed("plan_ms"),
  reviewMs: whenTimed("review_ms"),
  commitMs: whenTimed("commit_ms"),
  toolMs: whenTimed("tool_ms"),
  waitMs: whenTimed("wait_ms"),
  edited: "count(edited)",
  replies: sum("replies"),
  formatFailures: sum("format_failures"),
  repairs: sum("repairs"),
  drifts: sum("drifts"),
  retries: sum("retries"),
  fallbacks: sum("fallbacks"),
  toolCalls: sum("tool_calls"),
  toolFaults: sum("tool_faults"),
  inSessions: "count(session_fault)",
  sessionFaults: count("session_fault"),
  tokens: sum("tokens"),
  cost: sum("cost"),
  confidence: sum("confidence"),
  feedbacks: "count(feedback)",
  feedback: sum("feedback"),
};

/** The tasks of a group that share a status, a lane and a tenth of confidence. */
type Cell = Record<keyof typeof SUMS, number> & {
  key: string | null;
  status: Status;
  lane: Verdict | null;
  band: number | null;
};

interface Spread {
  readonly key: string | null;
  readonly percentiles: readonly number[] | null;
}

export interface Agreement {
  readonly key: string | null;
  /** Requests after the first of their kind, and how many of them got that kind's most common plan. */
  readonly repeats: number;
  readonly agreed: number;
}

/** Three scans side by side: sums can be taken in parallel, which the sort for a percentile would prevent. */
export async function readFigures(database: Database, query: ReportQuery, by: ReportQuery["by"]) {
  const key = by ? GROUPS[by] : "null::text";
  const sums = Object.entries(SUMS).map(([name, sql]) => `(${sql})::float8 as "${name}"`);
  const [cells, spreads, agreements] = await Promise.all([
    select<Cell>(
      database,
      query,
      `
      select ${key} as key, status, lane, ${BAND} as band, ${sums.join(", ")}
      from ${TASKS} group by 1, 2, 3, 4`,
    ),
    select<Spread>(
      database,
      query,
      `
      select ${key} as key, percentile_disc(array[0.5, 0.95]) within group (order by ${LATENCY}) as percentiles
      from ${TASKS} and ${TIMED} group by 1`,
    ),
    readAgreement(database, query, by),
  ]);
  const groups = new Map<string | null, Cell[]>(by ? [] : [[null, []]]);
  for (const cell of cells) groups.set(cell.key, [...(groups.get(cell.key) ?? []), cell]);
  const size = (of: readonly Cell[]) => of.reduce((tasks, cell) => tasks + cell.tasks, 0);
  return [...groups]
    .sort(([, left], [, right]) => size(right) - size(left))
    .slice(0, MAX_GROUPS)
    .map(([key, own]) => {
      const isOwn = (row: { key: string | null }) => row.key === key;
      return { key, figures: figuresOf(own, spreads.find(isOwn), agreements.find(isOwn)) };
    });
}

export function readAgreement(database: Database, query: ReportQuery, by: ReportQuery["by"]): Promise<Agreement[]> {
  return select<Agreement>(
    database,
    query,
    `
    select key, sum(samples - 1)::float8 as repeats, sum(usual - 1)::float8 as agreed
    from (select key, sum(samples)::int as samples, max(samples) as usual
          from (select ${by ? GROUPS[by] : "null::text"} as key, request_key, count(*)::int as samples
                from ${TASKS} and request_key is not null group by request_key, plan_key, 1) plans
          group by request_key, key) requests
    group by key`,
  );
}

function figuresOf(cells: readonly Cell[], spread: Spread | undefined, agreement: Agreement | undefined) {
  const total = (name: keyof typeof SUMS, test = (_cell: Cell) => true) =>
    cells.filter(test).reduce((all, cell) => all + cell[name], 0);
  const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : null);
  const rate = (part: keyof typeof SUMS, whole: keyof typeof SUMS) =>
    [ratio(total(part), total(whole)), total(whole)] as const;
  const meanMs = (name: keyof typeof SUMS) => ratio(total(name), total("timed"));
  const [approve = 0, confirm = 0, human = 0, reject = 0] = VERDICTS.map((lane) =>
    total("tasks", (cell) => cell.lane === lane),
  );
  const [p50 = null, p95 = null] = spread?.percentiles ?? [];
  const { repeats = 0, agreed = 0 } = agreement ?? {};
  return {
    tasks: total("tasks"),
    scorecard: [
      score("format", ...rate("formatFailures", "replies")),
      score("consistency", ratio(agreed, repeats), repeats),
      score("timing", p95, total("timed")),
      score("session", ...rate("sessionFaults", "inSessions")),
      score("tools", ...rate("toolFaults", "toolCalls")),
    ],
    statuses: STATUSES.map((status) => ({ status, tasks: total("tasks", (cell) => cell.status === status) })).filter(
      ({ tasks }) => tasks > 0,
    ),
    lanes: { approve, confirm, human, reject },
    phases: {
      plan_ms: meanMs("planMs"),
      review_ms: meanMs("reviewMs"),
      commit_ms: meanMs("commitMs"),
      tool_ms: meanMs("toolMs"),
      wait_ms: meanMs("waitMs"),
    },
    latency: { p50_ms: p50, p95_ms: p95 },
    confidence: {
      mean: ratio(
        total("confidence"),
        total("tasks", ({ band }) => band !== null),
      ),
      bands: Array.from({ length: 10 }, (_none, band) => total("tasks", (cell) => cell.band === band)),
    },
    edited: total("edited"),
    replies: total("replies"),
    format_failures: total("formatFailures"),
    repairs: total("repairs"),
    drifts: total("drifts"),
    retries: total("retries"),
    fallbacks: total("fallbacks"),
    tokens: total("tokens"),
    cost: total("cost"),
    feedback: { count: total("feedbacks"), mean: ratio(total("feedback"), total("feedbacks")) },
  };
}

const NO_TASKS = {
  tasks: 0,
  committed: 0,
  failed: 0,
  reviewed: 0,
  format_failures: 0,
  mean_ms: null as number | null,
  tokens: 0,
  cost: 0,
};

async function readSeries(database: Database, query: ReportQuery) {
  const [from, to] = [query.from.getTime(), query.to.getTime()];
  const stepMs = STEPS_MS.find((step) => step * MAX_POINTS >= to - from) ?? Math.ceil((to - from) / MAX_POINTS);
  const rows = await select<typeof NO_TASKS & { step: number }>(
    database,
    query,
    `
    select floor(date_part('epoch', accepted_at) * 1000 / ${stepMs}) as step, count(*)::float8 as tasks,
           ${count("status = 'committed'")}::float8 as committed, ${count("status = 'failed'")}::float8 as failed,
           ${count("lane = 'human'")}::float8 as reviewed, ${SUMS.formatFailures}::float8 as format_failures,
           avg(${LATENCY}) filter (where ${TIMED}) as mean_ms, ${SUMS.tokens} as tokens, ${SUMS.cost} as cost
    from ${TASKS} group by 1`,
  );
  const points = new Map(rows.map(({ step, ...point }) => [step, point]));
  const first = Math.floor(from / stepMs);
  const series = Array.from({ length: Math.ceil(to / stepMs) - first }, (_none, index) => ({
    at: new Date((first + index) * stepMs).toISOString(),
    ...(points.get(first + index) ?? NO_TASKS),
  }));
  return { step_ms: stepMs, series };
}

async function select<Row extends object>(
  { pool }: Database,
  { from, to, workflow, within }: ReportQuery,
  text: string,
): Promise<Row[]> {
  return (await pool.query<Row>(text, [from, to, workflow, within])).rows;
}
