import type { Status, Verdict } from "@plancommit/task";
import type { Database } from "../database.ts";
import { ENDED } from "./erasure.ts";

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

const TASKS = `plancommit.audit_tasks where accepted_at >= $1 and accepted_at < $2
  and ($3::text is null or workflow = $3) and ($4::text[] is null or workflow = any($4))`;
const TIMED = `${ENDED} and erased_at is null`;
const BAND = "case when confidence >= 1 then 9 else floor(confidence * 10) end";
const LATENCY =
  "(coalesce(plan_ms, 0) + coalesce(review_ms, 0) + coalesce(commit_ms, 0) + coalesce(tool_ms, 0))::float8";

const sum = (column: string) => `coalesce(sum(${column}), 0)`;
const count = (condition: string) => `count(*) filter (where ${condition})`;
const whenTimed = (column: string) => `coalesce(sum(${column}::float8) filter (where ${TIMED}), 0)`;

export const SUMS = {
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
export type Cell = Record<keyof typeof SUMS, number> & {
  key: string | null;
  status: Status;
  lane: Verdict | null;
  band: number | null;
};

export interface Spread {
  readonly key: string | null;
  readonly percentiles: readonly number[] | null;
}

export interface Agreement {
  readonly key: string | null;
  /** Requests after the first of their kind, and how many of them got that kind's most common plan. */
  readonly repeats: number;
  readonly agreed: number;
}

export function readCells(database: Database, query: ReportQuery): Promise<Cell[]> {
  const sums = Object.entries(SUMS).map(([name, sql]) => `(${sql})::float8 as "${name}"`);
  const text = `select ${keyOf(query)}, status, lane, ${BAND} as band, ${sums.join(", ")}
                from ${TASKS} group by 1, 2, 3, 4`;
  return select(database, query, text);
}

/** Apart from the sums, which Postgres can take in parallel only if they need no sort. */
export function readSpreads(database: Database, query: ReportQuery): Promise<Spread[]> {
  const text = `
    select ${keyOf(query)}, percentile_disc(array[0.5, 0.95]) within group (order by ${LATENCY}) as percentiles
    from ${TASKS} and ${TIMED} group by 1`;
  return select(database, query, text);
}

export function readAgreement(database: Database, query: ReportQuery): Promise<Agreement[]> {
  const text = `
    select key, sum(samples - 1)::float8 as repeats, sum(usual - 1)::float8 as agreed
    from (select key, sum(samples)::int as samples, max(samples) as usual
          from (select ${keyOf(query)}, request_key, count(*)::int as samples
                from ${TASKS} and request_key is not null group by request_key, plan_key, 1) plans
          group by request_key, key) requests
    group by key`;
  return select(database, query, text);
}

export type Point = Record<
  "tasks" | "committed" | "failed" | "reviewed" | "format_failures" | "tokens" | "cost",
  number
> & { mean_ms: number | null };

/** Steps are counted from 1970. One without tasks has no row. */
export function readPoints(
  database: Database,
  query: ReportQuery,
  stepMs: number,
): Promise<(Point & { step: number })[]> {
  const text = `
    select floor(date_part('epoch', accepted_at) * 1000 / ${stepMs}) as step, count(*)::float8 as tasks,
           ${count("status = 'committed'")}::float8 as committed, ${count("status = 'failed'")}::float8 as failed,
           ${count("lane = 'human'")}::float8 as reviewed, ${SUMS.formatFailures}::float8 as format_failures,
           avg(${LATENCY}) filter (where ${TIMED}) as mean_ms, ${SUMS.tokens} as tokens, ${SUMS.cost} as cost
    from ${TASKS} group by 1`;
  return select(database, query, text);
}

function keyOf({ by }: ReportQuery): string {
  return `${by ? GROUPS[by] : "null::text"} as key`;
}

async function select<Row extends object>(
  { pool }: Database,
  { from, to, workflow, within }: ReportQuery,
  text: string,
): Promise<Row[]> {
  return (await pool.query<Row>(text, [from, to, workflow, within])).rows;
}
