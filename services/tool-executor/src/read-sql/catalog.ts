import { z } from "zod";
import type { Query } from "../kinds/postgres.ts";

const Table = z.object({
  name: z.string(),
  /** As a query must spell it. */
  spelling: z.string(),
  comment: z.string().nullable(),
  columns: z.array(z.string()),
  keys: z.array(z.string()),
  /** `references` is the table that a foreign key points to. */
  links: z.array(z.object({ references: z.string(), definition: z.string() })),
  writable: z.boolean(),
  /** Row-level security applies to this login, or it is a view, which may filter by a setting itself. */
  scoped: z.boolean(),
});

export interface Catalog {
  readonly superuser: boolean;
  readonly tables: readonly z.infer<typeof Table>[];
  /** Postgres reads `x.f` as `f(x)` where there is no such column. These are the functions that must not be reached so. */
  readonly attributeFunctions: ReadonlySet<string>;
}

const TABLES = `
  select listed.name, c.oid::regclass::text as spelling, obj_description(c.oid, 'pg_class') as comment,
    array(
      select concat_ws(' ', quote_ident(attname), coalesce(
        (select 'enum(' || string_agg(quote_literal(enumlabel), ', ' order by enumsortorder) || ')'
          from pg_enum where enumtypid = atttypid),
        replace(format_type(atttypid, atttypmod), 'character varying', 'varchar')
      ), '/* ' || col_description(c.oid, attnum) || ' */')
      from pg_attribute
      where attrelid = c.oid and attnum > 0 and not attisdropped and has_column_privilege(c.oid, attnum, 'select')
      order by attnum
    ) as columns,
    array(select pg_get_constraintdef(oid) from pg_constraint where conrelid = c.oid and contype = 'p') as keys,
    array(
      select json_build_object('references', confrelid::regclass::text, 'definition', pg_get_constraintdef(oid))
      from pg_constraint where conrelid = c.oid and contype = 'f' order by conname
    ) as links,
    has_table_privilege(c.oid, 'delete, truncate') or has_any_column_privilege(c.oid, 'insert, update') as writable,
    row_security_active(c.oid) or c.relkind = 'v' as scoped
  from unnest($1::text[]) with ordinality as listed(name, place)
  join pg_namespace n on n.nspname = split_part(listed.name, '.', 1)
  join pg_class c on c.relnamespace = n.oid and c.relname = split_part(listed.name, '.', 2)
  order by listed.place`;

const LOGIN = `
  select current_setting('is_superuser')::boolean as superuser, array(
    select distinct proname::text from pg_proc
    where pronargs >= 1 and pronargs - pronargdefaults <= 1 and pg_function_is_visible(oid)
      and (provolatile <> 'i' or pronamespace <> 'pg_catalog'::regnamespace)
  ) as functions`;

/** What the database says of the listed tables and of the login. */
export async function readCatalog(query: Query, listed: { readonly tables: readonly string[] }): Promise<Catalog> {
  await query("set local search_path = public");
  const tables = z.array(Table).parse((await query(TABLES, [listed.tables.map(qualified)])).rows);
  const login = z
    .object({ superuser: z.boolean(), functions: z.array(z.string()) })
    .parse((await query(LOGIN)).rows[0]);
  return { superuser: login.superuser, tables, attributeFunctions: new Set(login.functions) };
}

/** The login is the second line of defence, so a tool without a proper one runs nothing. */
export function findUnsafeSetup(catalog: Catalog, listed: { readonly tables: readonly string[] }): string | undefined {
  const advice = "Give read_sql a login of its own that can only SELECT.";
  if (catalog.superuser) return `The login is a superuser. ${advice}`;
  for (const name of listed.tables.map(qualified)) {
    const table = catalog.tables.find((found) => found.name === name);
    if (!table) return `The database has no table ${name}. Names in tables are case-sensitive.`;
    if (table.writable) return `The login can change ${name}. ${advice}`;
    if (table.columns.length === 0) return `The login cannot read ${name}. Grant it SELECT.`;
  }
  return undefined;
}

export function qualified(table: string): string {
  return table.includes(".") ? table : `public.${table}`;
}
