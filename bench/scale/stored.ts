import { readFile } from "node:fs/promises";
import { usualRate } from "./loads.ts";
import { medianMs, timed } from "./measure.ts";
import type { System } from "./system.ts";

const TASKS = Number(process.env.STORED ?? 1_000_000);
const DAYS = 30;
/** Each table that a task has rows in, with the column that names the task. */
const TABLES = {
  tasks: "id",
  events: "task_id",
  audit_tasks: "task_id",
  audit_plans: "task_id",
  audit_reviews: "task_id",
  audit_tool_calls: "task_id",
  audit_model_calls: "task_id",
};

export async function million(system: System) {
  const { api, database } = system;
  const empty = await usualRate(system);
  await system.drained();
  await fill(system);
  const { rows } = await database.query<{ id: string }>(
    "select id from plancommit.tasks tablesample system (1) order by random() limit 200",
  );
  const ids = rows.map(({ id }) => id);
  const queries = await documentedQueries();
  const queryMs = [];
  for (const query of queries)
    queryMs.push(await timed(() => database.query(query.replaceAll(":'task'", `'${ids[0]}'`))));
  return {
    "tasks/s, nearly empty": empty,
    "lineage ms": await medianMs(ids.length, () => api(`/v1/tasks/${ids.pop()}/events`)),
    "dashboard ms": await medianMs(5, () => api("/v1/report?by=workflow")),
    [`slowest of ${queries.length} documented queries, ms`]: Math.max(...queryMs),
    "tasks/s, full": await usualRate(system),
  };
}

/** Copies one real task's rows under new ids, spread evenly over the last days, oldest first. */
async function fill({ database }: System): Promise<void> {
  await database.query(`
    create table copies as
    select (lpad(to_hex((extract(epoch from at) * 1000)::int8), 12, '0') || '7000' || '8' || substr(md5(n::text), 1, 15))::uuid as new_id, at as new_at
    from generate_series(1, ${TASKS}) n, lateral (select now() - interval '${DAYS} days' * (1 - n::float8 / ${TASKS}) as at) moment`);
  const model = (await database.query("select id from plancommit.tasks limit 1")).rows[0].id;
  for (const [table, idColumn] of Object.entries(TABLES)) {
    const { fields } = await database.query(`select * from plancommit.${table} limit 0`);
    const values = fields.map(({ name }) => {
      if (name === idColumn) return "new_id";
      if (name === "key") return "gen_random_uuid()";
      return ["at", "accepted_at", "status_since"].includes(name) ? "new_at" : `"${name}"`;
    });
    await database.query(`
      insert into plancommit.${table} select ${values.join(", ")}
      from copies, lateral (select * from plancommit.${table} where ${idColumn} = '${model}' and new_id is not null offset 0) original`);
  }
  await database.query("drop table copies");
  await database.query("vacuum analyze");
  await database.query("checkpoint");
}

async function documentedQueries(): Promise<string[]> {
  const page = await readFile(new URL("../../docs/audit.md", import.meta.url), "utf8");
  return Array.from(page.slice(page.indexOf("## Questions")).matchAll(/```sql\n(.*?)```/gs), ([, query = ""]) => query);
}
