import type { Database, Queryable } from "./database.ts";

/** Each read looks at every task that has used the entry, so after this many the model is asked again. */
const MAX_USES = 100;

// Inside a JSON string a quote is escaped, so no comment can imitate these keys.
const IS_USABLE = `entry.expires_at > now() and cardinality(entry.tasks) <= ${MAX_USES} and not exists (
  select from plancommit.events
  where task_id = any(entry.tasks) and (
    type in ('plan.refused', 'task.cancelled', 'task.erased')
    or (type = 'review.voted' and content not like '%"decision":"approve"%')
    or (type = 'question.answered' and content not like '%"answer":"confirm"%')
    or (type = 'sample.judged' and content not like '%"right":true%')))`;

/**
 * The cached reply, unless anyone has turned down its plan. The journal itself is asked, and a use is noted in the
 * same statement, so that no rejection can be missed.
 */
export async function takeCachedReply({ keyed }: Database, key: string, taskId: string): Promise<string | undefined> {
  const { rows } = await keyed.query<{ reply: string }>({
    name: "take cached reply",
    text: `update plancommit.plan_cache entry set tasks = tasks || $2::uuid
           where key = $1 and ${IS_USABLE}
           returning reply`,
    values: [key, taskId],
  });
  return rows[0] && JSON.parse(rows[0].reply);
}

/** Keeps nothing for a task that has been cancelled meanwhile, since it may have been erased. */
export async function cacheReply(
  { keyed }: Database,
  key: string,
  reply: string,
  taskId: string,
  keepMs: number,
): Promise<void> {
  await keyed.query({
    name: "cache reply",
    text: `
      insert into plancommit.plan_cache as entry (key, reply, tasks, expires_at)
      select $1, $2, array[id], now() + $4 * interval '1 millisecond'
      from plancommit.heads where id = $3 and status in ('queued', 'running')
      on conflict (key) do update
      set reply = excluded.reply, expires_at = excluded.expires_at,
          tasks = case when ${IS_USABLE} then entry.tasks || excluded.tasks else excluded.tasks end`,
    values: [key, JSON.stringify(reply), taskId, keepMs],
  });
}

/** For erasure: drops every entry that one of these tasks made or used. */
export async function forgetCachedPlans(client: Queryable, taskIds: readonly string[]): Promise<void> {
  await client.query("delete from plancommit.plan_cache where tasks && $1::uuid[]", [taskIds]);
}

export async function pruneCachedPlans({ pool }: Database): Promise<void> {
  await pool.query("delete from plancommit.plan_cache where expires_at <= now()");
}
