import { getTableColumns, getTableName, type Table } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import type { Queryable } from "../database.ts";
import { auditCopies, auditModelCalls, auditPlans, auditReviews, auditTasks, auditToolCalls } from "../tables/audit.ts";
import { type Columns, unnest } from "../unnest.ts";

const TABLES = {
  tasks: auditTasks,
  plans: auditPlans,
  reviews: auditReviews,
  toolCalls: auditToolCalls,
  modelCalls: auditModelCalls,
  copies: auditCopies,
} as const;

type Kind = keyof typeof TABLES;
export type Row<K extends Kind> = (typeof TABLES)[K]["$inferInsert"];

/** All that the analysts' tables hold of one task. */
export type Rows = { readonly [K in Kind]: Row<K>[] };

export const TABLE_NAMES = Object.values(TABLES).map((table) => `plancommit.${getTableName(table)}`);

const SHAPES = Object.entries(TABLES).map(([kind, table]) => shapeOf(kind as Kind, table));

export async function insertRows(client: Queryable, tasks: readonly Rows[]): Promise<void> {
  for (const { kind, table, columns, given, values } of SHAPES) {
    const rows = tasks.flatMap((task): object[] => task[kind]);
    if (rows.length === 0) continue;
    const text = `insert into ${table} (${columns.join(", ")}) ${given}`;
    await client.query({ name: `insert ${table}`, text, values: values(rows) });
  }
}

export async function deleteRows(client: Queryable, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const deletes = TABLE_NAMES.map((table, index) => `d${index} as (delete from ${table} where task_id = any($1))`);
  await client.query({ name: "delete audit rows", text: `with ${deletes.join(", ")} select`, values: [ids] });
}

/** Where the stored rows of these tasks are not exactly the expected ones. */
export async function findDifferences(
  client: Queryable,
  ids: readonly string[],
  expected: readonly Rows[],
): Promise<{ id: string; table: string }[]> {
  const differences = [];
  for (const { kind, table, columns, given, values } of SHAPES) {
    const compared = columns.filter((column) => column !== "announced_by").join(", ");
    const { rows } = await client.query<{ id: string }>(
      `with expected (${columns.join(", ")}) as (${given})
       select distinct task_id as id
       from (select ${compared}, 1 as side from expected
             union all select ${compared}, -1 from ${table} where task_id = any($${columns.length + 1})) both_sides
       group by ${compared} having sum(side) <> 0`,
      [...values(expected.flatMap((task): object[] => task[kind])), ids],
    );
    differences.push(...rows.map(({ id }) => ({ id, table })));
  }
  return differences;
}

const UNSTORABLE = /[\0\p{Surrogate}]/gu;

/** Spells out, as `\uXXXX`, what Postgres cannot hold: NUL, and half of a surrogate pair. */
export function escapeText(text: string): string {
  return text.replace(UNSTORABLE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function shapeOf(kind: Kind, table: Table) {
  const specs = Object.entries(getTableColumns(table)).map(([key, column]) => {
    const type = column.getSQLType();
    return { key, name: toSnakeCase(key), type, isTime: type.startsWith("timestamp") };
  });
  const read = (key: string, type: string) => (row: object) => {
    const value: unknown = Reflect.get(row, key);
    return type === "text" && typeof value === "string" ? escapeText(value) : value;
  };
  const arrays: Columns<object> = Object.fromEntries(
    specs.map(({ key, name, type, isTime }) => [name, [isTime ? "float8" : type, read(key, type)]]),
  );
  const { sql, values } = unnest("given", arrays);
  const selected = specs.map(({ name, isTime }) => (isTime ? `to_timestamp(${name} / 1000)` : name));
  return {
    kind,
    table: `plancommit.${getTableName(table)}`,
    columns: specs.map(({ name }) => name),
    given: `select ${selected.join(", ")} from ${sql}`,
    values,
  };
}
