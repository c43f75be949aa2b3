import { parseJson, stringifyJson } from "@plancommit/task";
import { freshDatabase } from "@plancommit/testkit/servers";
import { numberParameters } from "@plancommit/workflow/operator/tools";
import pg from "pg";
import { beforeAll, expect, test } from "vitest";
import { bench } from "../test-bench.ts";

let url = "";
const run = (statement, args, settings) => bench({ db: { kind: "sql", url, statement, ...settings } }).call("db", args);
const notesOf = async (id) => (await run("select note from notes where id = :id", { id })).result.rows;

beforeAll(async () => {
  url = await freshDatabase();
  const client = new pg.Client(url);
  await client.connect();
  await client.query("create table notes (id bigint unique deferrable initially deferred, note text, key text)");
  await client.end();
});

test("numbers the parameters, and leaves other colons alone", () => {
  expect(numberParameters(`select :a::int, ':b', E'\\':c', "d:e", $q$ :f $q$, x[i:j], :g, :a -- :h`)).toEqual({
    text: `select $1::int, ':b', E'\\':c', "d:e", $q$ :f $q$, x[i:j], $2, $1 -- :h`,
    names: ["a", "g"],
  });
});

test("binds arguments and the key, and commits", async () => {
  const args = parseJson(`{"id":9007199254740993,"note":"'); drop table notes; --"}`);

  const { result } = await run("insert into notes values (:id, :note, :idempotency_key) returning *", args, {
    returns: "row",
  });

  expect(result).toEqual({ ...args, key: "key-1" });
  expect(await notesOf(args.id)).toEqual([{ note: args.note }]);
});

test("gives values as exact JSON", async () => {
  const columns = `19.90 a, 'NaN'::numeric b, date '2026-03-05' c, timestamp '2026-03-05 10:00:00.123456' d, true e, null f,
    array[9007199254740993, null] g, :doc::jsonb h, :list::text[] i, 1 j, 2 j`;

  const { result } = await run(`select ${columns}`, parseJson('{"doc":{"n":9007199254740993},"list":["a,b"]}'), {
    returns: "row",
  });

  expect(stringifyJson(result)).toBe(
    '{"a":19.9,"b":"NaN","c":"2026-03-05","d":"2026-03-05T10:00:00.123456","e":true,"f":null,' +
      '"g":[9007199254740993,null],"h":{"n":9007199254740993},"i":["a,b"],"j":1,"j_2":2}',
  );
});

test.each([
  ["a write by a read tool", "insert into notes values (1)", { effect: "read" }, "query_refused"],
  ["two statements", "insert into notes values (1); select 1", {}, "query_refused"],
  ["a constraint that fails at the commit", "insert into notes values (1), (1)", {}, "query_refused"],
  ["a time-out", "insert into notes select 1 from pg_sleep(20)", { timeout: "500ms" }, "tool_timeout"],
  [
    "too large a result",
    "insert into notes values (1) returning repeat('x', 900000)",
    { max_bytes: 99 },
    "result_too_large",
  ],
  ["two rows where one is expected", "insert into notes values (1), (2)", { returns: "row" }, "too_many_rows"],
  ["no row where one is expected", "select from notes where false", { returns: "row" }, "not_found"],
  ["a missing argument", "insert into notes values (1, :other)", {}, "args_invalid"],
  ["text that would be changed", "insert into notes values (1, :note)", {}, "args_invalid"],
])("%s certainly has no effect", async (_name, statement, settings, code) => {
  expect(await run(statement, { note: "\ud800" }, settings)).toMatchObject({ code, certain: true });
  expect(await notesOf(1)).toEqual([]);
});

test("a connection lost before the commit is certain, and one lost during it is not", async () => {
  const quit = "pg_terminate_backend(pg_backend_pid())";
  await run("create table last_words (id int)");
  await run(`create function quit() returns trigger language plpgsql as $$ begin perform ${quit}; return null; end $$`);
  await run(
    "create constraint trigger quit after insert on last_words initially deferred for each row execute function quit()",
  );

  expect(await run(`select ${quit}`)).toMatchObject({ certain: true, retryable: true });
  expect(await run("insert into last_words values (1)")).toMatchObject({ certain: false });
});

test("probes the login, and names no password", async () => {
  const wrong = Object.assign(new URL(url), { password: "wrong" }).href;
  const { probe } = bench({
    good: { kind: "sql", url, statement: "drop table notes" },
    bad: { kind: "sql", url: wrong, statement: "select" },
  });

  expect([await probe("good"), await probe("bad")]).toMatchObject([
    { ok: true },
    { reason: "The tool could not be reached (28P01)." },
  ]);
});
