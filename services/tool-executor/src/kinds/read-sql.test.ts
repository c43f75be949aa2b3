import { freshDatabase } from "@plancommit/testkit/servers";
import pg from "pg";
import { beforeAll, describe, expect, test } from "vitest";
import { bench } from "../test-bench.ts";

let ownerUrl = "";
let url = "";

beforeAll(async () => {
  ownerUrl = await freshDatabase();
  const reader = `reader_${new URL(ownerUrl).pathname.slice(1)}`;
  url = Object.assign(new URL(ownerUrl), { username: reader, password: "reader-password" }).href;
  const client = new pg.Client(ownerUrl);
  await client.connect();
  // The login can read more than the tool lists, so that it is the allow-list that these tests try.
  await client.query(`
    create type stage as enum ('open', 'paid');
    create table customers (id int primary key, name varchar(40), country text, tags text[], extra jsonb, boss int);
    create table orders (id int primary key, customer_id int references customers, total numeric(10, 2), stage stage, at timestamptz);
    create table secrets (word text);
    create table drafts (id int);
    create schema sales;
    create table sales."Goals" (year int, goal numeric);
    create table tickets (customer_id int, subject text);
    comment on column orders.total is 'in euros';
    insert into customers values (1, 'Ada', 'UK', '{vip}', '{"tier": 2}', null), (2, 'Bo', 'CN', '{}', '{}', 1), (3, 'Cy', 'UK', null, null, 2);
    insert into orders values (1, 1, 10.50, 'paid', '2026-01-31 20:00Z'), (2, 1, 20, 'paid', '2026-02-10 12:00Z'), (3, 2, 30, 'open', '2026-03-01 12:00Z');
    insert into sales."Goals" values (2026, 100);
    insert into tickets values (1, 'mine'), (2, 'theirs');
    alter table tickets enable row level security;
    create policy own on tickets using (customer_id = current_setting('app.customer_id')::int);
    create function leak(orders) returns text language sql as 'select min(word) from secrets';
    create function double(numeric) returns numeric language sql as 'select $1 * 2';
    create role ${reader} login password 'reader-password';
    grant usage on schema sales to ${reader};
    grant select on all tables in schema public, sales to ${reader};
    grant insert on drafts to ${reader};
  `);
  await client.end();
});

function ask(args, request = {}, settings = {}) {
  const tables = ["customers", "orders", "sales.Goals", "tickets"];
  return bench({ db: { kind: "read_sql", url, tables, ...settings } }).call("db", args, request);
}

const WRITE = "Only a SELECT";
const REFUSED = [
  ["insert into orders values (9)", WRITE],
  ["update orders set total = 0", WRITE],
  ["delete from orders", WRITE],
  ["merge into orders using customers on true when matched then delete", WRITE],
  ["truncate orders", WRITE],
  ["drop table orders", WRITE],
  ["create table copy as select * from orders", WRITE],
  ["copy orders to stdout", WRITE],
  ["explain analyze select 1", WRITE],
  ["set app.customer_id = 2", WRITE],
  ["show all", WRITE],
  ["do $$ begin end $$", WRITE],
  ["call anything()", WRITE],
  ["lock table orders", WRITE],
  ["commit", WRITE],
  ["with gone as (delete from orders returning *) select * from gone", WRITE],
  ["with made as (insert into orders values (9) returning id) select 1", WRITE],
  ["select * from (with x as (update orders set total = 0 returning id) select * from x) y", WRITE],
  ["select * into copy from orders", "SELECT INTO"],
  ["select 1 into copy union select 2", "SELECT INTO"],
  ["select 1; select 2", "one statement"],
  ["select 1; commit; delete from orders", "one statement"],
  ["-- nothing", "one statement"],
  ["select 1\0; delete from orders", "NUL"],
  ["", "cannot be parsed"],
  ["selec 1", "cannot be parsed"],
  ["select * from orders for update", "Locking"],
  ["select * from (select * from orders for key share) o", "Locking"],
  ["select pg_advisory_lock(1)", "function pg_advisory_lock"],
  ["select pg_sleep(1)", "function pg_sleep"],
  ["select * from pg_catalog.pg_sleep(1)", "function pg_sleep"],
  ['select U&"pg\\005fsleep"(1)', "function pg_sleep"],
  ["select 1 from orders order by pg_sleep(1)", "function pg_sleep"],
  ["select count(*) filter (where pg_sleep(1) is null) from orders", "function pg_sleep"],
  ["select sum(id) over (partition by pg_backend_pid()) from orders", "function pg_backend_pid"],
  ["select (1::float8).pg_sleep", "pg_sleep could call"],
  ["select n.pg_sleep from generate_series(1, 2) n", "pg_sleep could call"],
  ["select q.ts_stat from unnest(array['select 1']) q", "ts_stat could call"],
  ["select o.leak from orders o", "leak could call"],
  ["select leak(o) from orders o", "function leak"],
  ["select public.lower(name) from customers", "function public.lower"],
  ["select pg_read_file('PG_VERSION')", "function pg_read_file"],
  ["select * from pg_ls_dir('.')", "function pg_ls_dir"],
  ["select lo_import('PG_VERSION')", "function lo_import"],
  ["select pg_terminate_backend(0)", "function pg_terminate_backend"],
  ["select pg_notify('a', 'b')", "function pg_notify"],
  ["select nextval('a')", "function nextval"],
  ["select set_config('app.customer_id', '2', true), * from tickets", "function set_config"],
  ["select current_setting('app.customer_id')", "function current_setting"],
  ["select query_to_xml('select * from secrets', true, true, '')", "function query_to_xml"],
  ["select current_user", "session's user"],
  ["select 'secrets'::regclass", "type regclass"],
  ["select null::secrets", "type secrets"],
  ["select 1 operator(public.+) 1", "operator public.+"],
  ["select xmlelement(name a)", "XmlExpr"],
  ["select * from pg_roles", "table pg_roles"],
  ["select * from pg_catalog.pg_class", "table pg_catalog.pg_class"],
  ["select * from information_schema.tables", "table information_schema.tables"],
  ["select * from secrets", "table secrets"],
  ["table secrets", "table secrets"],
  ["select * from sales.orders", "table sales.orders"],
  ["select name from customers union select word from secrets", "table secrets"],
  ["select 1 from orders limit (select count(*) from secrets)", "table secrets"],
  ["select 1 from orders join lateral (select * from secrets) s on true", "table secrets"],
  ["with secrets as (select * from secrets) select * from secrets", "table secrets"],
  ["with a as (select * from secrets), secrets as (select 1) select * from a", "table secrets"],
  ["select * from (with secrets as (select 1) select * from secrets) a, secrets", "table secrets"],
  ["(with secrets as (select 'a') select * from secrets) union select * from secrets", "table secrets"],
  ["with secrets as (select 1) select * from public.secrets", "table public.secrets"],
  ["select * from orders where at > @last_month.start", "as its value"],
  ["select * from orders where at > '@last_month.start'", "as its value"],
  ["select * from orders where id = $1", "values has 0"],
  ["select totl from orders", 'Perhaps you meant to reference the column "orders.total"'],
  [`select ${"1+".repeat(4000)}1`, /limit|cannot be parsed/],
  [`select '${"x".repeat(20_000)}'`, "limit of 20000"],
];

const RUN = [
  ["select count(*) from orders;", 3],
  ["select sum(total) from orders -- all", 60.5],
  ["select round(avg(total), 2) from public.orders", 20.17],
  ["select count(distinct country) from customers", 2],
  [
    "select c.name from customers c join orders o on o.customer_id = c.id group by 1 order by sum(o.total) desc limit 1",
    "Ada",
  ],
  ["select c.name from customers c left join orders o on o.customer_id = c.id where o.id is null", "Cy"],
  ["select count(*) from customers full join orders using (id)", 3],
  ["select customer_id from orders group by 1 having count(*) > 1", 1],
  ["select sum(total) filter (where stage = 'paid') from orders", 30.5],
  ["select sum(case when total between 15 and 25 then 1 else 0 end) from orders", 1],
  ["select rank() over (order by total desc) from orders order by id", 3],
  [
    "select sum(total) over w from orders window w as (order by at rows between 1 preceding and current row) order by id desc",
    50,
  ],
  ["select total - lag(total) over (partition by customer_id order by at) from orders order by 1 nulls last", 9.5],
  ["select percentile_cont(0.5) within group (order by total) from orders", 20],
  [
    "with spent as (select customer_id, sum(total) s from orders group by 1), top as (select max(s) m from spent) select m from top",
    30.5,
  ],
  [
    "with recursive chain as (select id from customers where boss is null union all select c.id from customers c join chain on c.boss = chain.id) select count(*) from chain",
    3,
  ],
  ["select date_trunc('month', at)::date from orders order by 1", "2026-01-01"],
  ["select extract(quarter from at) from orders", 1],
  ["select to_char(at, 'YYYY-MM') from orders order by id desc", "2026-03"],
  ["select at at time zone 'Asia/Shanghai' from orders order by id", "2026-02-01T04:00:00"],
  ["select min(at) + interval '1 day' from orders", "2026-02-01T20:00:00+00:00"],
  ["select max(at)::date - date(min(at)) from orders", 29],
  ["select current_date = now()::date", true],
  [
    "select count(o.id) from generate_series(date '2026-02-01', date '2026-02-28', '1 day') d left join orders o on o.at::date = d::date",
    1,
  ],
  ["select name from customers c where not exists (select 1 from orders where customer_id = c.id)", "Cy"],
  ["select id from orders where total >= all (select total from orders)", 3],
  ["select id from customers except select customer_id from orders", 3],
  ["select distinct on (customer_id) id from orders order by customer_id, at desc", 2],
  [
    "select last.id from customers c, lateral (select id from orders where customer_id = c.id order by at desc limit 1) last order by 1",
    2,
  ],
  ["select sum(total) from orders group by rollup (stage) order by grouping(stage) desc", 60.5],
  [
    "select string_agg(upper(trim(name)), ', ' order by name) from customers where name ilike '%a%' or country in ('CN')",
    "ADA, BO",
  ],
  [
    "select coalesce(nullif(substring(name from 1 for 1), 'A'), 'none') || greatest(1, 2) from customers order by id",
    "none2",
  ],
  ["select (extra ->> 'tier')::int from customers where 'vip' = any (tags)", 2],
  ["select tags[1] from customers order by id fetch first 1 row only", "vip"],
  ['select cast(100.0 * sum(total) / max(g.goal) as decimal(5, 1)) from orders cross join sales."Goals" g', 60.5],
  ["select v.name from (values (1, 'one')) v(n, name)", "one"],
  ["select 'delete from orders; -- pg_sleep(1)'", "delete from orders; -- pg_sleep(1)"],
];

test.each(REFUSED)("refuses %j", async (sql, reason) => {
  for (const purpose of ["check", "do"]) {
    const outcome = await ask({ sql }, { purpose });

    expect(outcome).toMatchObject({ code: "query_refused", certain: true, retryable: false });
    expect(outcome.reason).toMatch(reason);
  }
});

test.each(RUN)("runs %s", async (sql, first) => {
  const { result, reason } = await ask({ sql });

  expect(reason ?? result.rows[0][result.columns[0]]).toEqual(first);
});

test("works out named dates in the workflow's time zone, and says which", async () => {
  const sql = "select id from orders where at >= $1 and at < $2 and id = any($3) and $4 <> '' order by id";
  const values = ["@last_month.start", "@last_month.end", [1, 2, 3], "@ada"];

  const { result } = await ask({ sql, values }, { timezone: async () => "Asia/Shanghai" });

  expect(result).toEqual({
    columns: ["id"],
    rows: [{ id: 1 }, { id: 2 }],
    count: 2,
    truncated: false,
    sql,
    values: ["2026-02-01", "2026-03-01", [1, 2, 3], "@ada"],
    dates: { "@last_month.start": "2026-02-01", "@last_month.end": "2026-03-01" },
  });
  expect((await ask({ sql: "select $1::date", values: ["@last_month"] })).reason).toContain("@PERIOD.start");
});

test("a check plans the query without running it", async () => {
  const sql = "select 1 / (id - id) from orders";

  expect([await ask({ sql }, { purpose: "check" }), await ask({ sql })]).toMatchObject([
    { ok: true },
    { code: "query_refused" },
  ]);
});

test("allows the functions that the operator adds", async () => {
  expect((await ask({ sql: "select double(2)" }, {}, { functions: ["double"] })).result.rows).toEqual([{ double: 4 }]);
});

describe("limits", () => {
  const endless = "with recursive n as (select 1 i union all select i + 1 from n)";

  test("rows are cut off, and the result says so", async () => {
    const { result } = await ask({ sql: `${endless} select i from n` }, {}, { max_rows: 2 });

    expect(result).toMatchObject({ rows: [{ i: 1 }, { i: 2 }], truncated: true });
  });

  test("time", async () => {
    const outcome = await ask({ sql: `${endless} select count(*) from n` }, {}, { timeout: "700ms" });

    expect(outcome.reason).toContain("timeout of 700 ms");
  });

  test.each([2000, 20_000_000])("bytes, with a value of %i", async (length) => {
    const outcome = await ask({ sql: "select repeat('x', $1)", values: [length] }, {}, { max_bytes: 1000 });

    expect(outcome.reason).toContain("max_bytes of 1000");
  });
});

describe("scope", () => {
  const sql = "select subject from tickets";

  test("limits rows to one customer, for that query alone", async () => {
    const { call } = bench({ db: { kind: "read_sql", url, tables: ["tickets"] } });

    expect((await call("db", { sql, scope: { customer_id: 1 } })).result.rows).toEqual([{ subject: "mine" }]);
    expect((await call("db", { sql })).ok).toBe(false);
  });

  test("is never quoted in a reason", async () => {
    expect((await ask({ sql, scope: { customer_id: "c-17" } })).reason).toContain("integer: [hidden]");
  });

  test("is refused where nothing would enforce it", async () => {
    const outcome = await ask({ sql: "select 1", scope: { customer_id: 1 } }, {}, { tables: ["orders"] });

    expect(outcome.code).toBe("tool_misconfigured");
  });
});

test("describes the listed tables, and no others", async () => {
  const { result } = await ask({}, { purpose: "describe" }, { tables: ["orders", "sales.Goals"] });

  expect(result.split("\n").slice(1, 3)).toEqual([
    "orders(id integer, customer_id integer, total numeric(10,2) /* in euros */, stage enum('open', 'paid'), at timestamp with time zone, PRIMARY KEY (id))",
    'sales."Goals"(year integer, goal numeric)',
  ]);
  expect(result).toContain("@last_month.start");
  expect(result).not.toContain("customers");
});

test.each([
  [() => ({ url: ownerUrl }), "superuser"],
  [() => ({ tables: ["drafts"] }), "can change public.drafts"],
  [() => ({ tables: ["ordres"] }), "no table public.ordres"],
])("runs nothing under a wrong set-up (%#)", async (settings, reason) => {
  expect(await ask({ sql: "select 1" }, {}, settings())).toMatchObject({
    code: "tool_misconfigured",
    reason: expect.stringContaining(reason),
  });
});
