import type { Database } from "../database.ts";

/** How many of a subject's cases went wrong. */
export interface Rate {
  readonly subject: string;
  readonly bad: number;
  readonly samples: number;
}

export async function readRates({ pool }: Database, since: Date): Promise<Record<"format" | "drift", Rate[]>> {
  const { rows } = await pool.query<Rate & { plans: number; malformed: number }>(
    `select 'model ' || model as subject, count(*)::int as samples, count(*) filter (where drifted)::int as bad,
            count(*)::int as plans, count(*) filter (where format_failed)::int as malformed
     from plancommit.audit_model_calls where at >= $1 and phase in ('plan', 'repair') and error_code is null group by model
     union all
     select 'tool ' || tool, count(*)::int, count(*) filter (where drifted)::int, 0, 0
     from plancommit.audit_tool_calls where at >= $1 and state = 'succeeded' group by tool`,
    [since],
  );
  return {
    drift: rows,
    format: rows.map(({ subject, malformed, plans }) => ({ subject, bad: malformed, samples: plans })),
  };
}

/** For each endpoint, how many attempts have met an outage since it last gave any other answer. */
export async function readOutages(
  { pool }: Database,
  since: Date,
): Promise<{ model: string; endpoint: number; failures: number }[]> {
  const isOutage = "error_code in ('model_unreachable', 'model_timeout', 'model_rate_limited', 'model_error')";
  const { rows } = await pool.query(
    `select model, endpoint,
            (select count(*)::int from unnest(failed) at where at > coalesce(answered, '-infinity')) as failures
     from (select model, coalesce(endpoint, 0) as endpoint, array_agg(at) filter (where ${isOutage}) as failed,
                  max(at) filter (where (${isOutage}) is not true) as answered
           from plancommit.audit_model_calls where at >= $1 group by 1, 2) endpoints`,
    [since],
  );
  return rows;
}

export interface Wait {
  readonly name: string;
  readonly tasks: number;
  readonly oldestMs: number;
}

/** By workflow, the tasks that have had a status since before a time. */
export async function readWaits(
  { pool }: Database,
  status: "awaiting_review" | "in_doubt",
  before: Date,
): Promise<Wait[]> {
  const { rows } = await pool.query<Wait>(
    `select workflow as name, count(*)::int as tasks, date_part('epoch', now() - min(status_since)) * 1000 as "oldestMs"
     from plancommit.audit_tasks where status = $1 and status_since <= $2 group by workflow`,
    [status, before],
  );
  return rows;
}

/** The tasks that each service has in line or in hand, and those in each review queue, named `review:QUEUE`. */
export async function readQueues({ pool }: Database): Promise<Wait[]> {
  const { rows } = await pool.query<Wait>(
    `select name, count(*)::int as tasks, date_part('epoch', now() - min(since)) * 1000 as "oldestMs"
     from (select next as name, handed_at as since from plancommit.heads
           where busy and next is not null and due_at is null and pause is null and turn is distinct from 'wanted'
           union all select 'audit', handed_at from plancommit.heads where busy and audited_seq < seq
           union all select 'review:' || inbox, coalesce(status_since, handed_at)
           from plancommit.heads left join plancommit.audit_tasks on task_id = id where inbox is not null) waiting
     group by name`,
  );
  return rows;
}
