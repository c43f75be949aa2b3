import { freshFolder } from "@plancommit/testkit/servers";
import pg from "pg";
import { afterAll, expect, test, vi } from "vitest";
import { startPostgres } from "./postgres.ts";

// The folder lies under one that only its owner can enter.
const options = { dir: await freshFolder(), settings: { fsync: "off" } };
let postgres = await startPostgres(options);
afterAll(() => postgres.stop());

async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

test("keeps its data through a crash, and between runs", async () => {
  await query(postgres.url, "create table notes as select '你好' as note");

  await postgres.crash();
  await postgres.start();
  await postgres.stop();
  postgres = await startPostgres(options);

  expect(await query(postgres.url, "table notes")).toStrictEqual([{ note: "你好" }]);
});

test("refuses a wrong password", async () => {
  const url = Object.assign(new URL(postgres.url), { password: "wrong" });

  await expect(query(url.href, "select")).rejects.toThrow("password authentication failed");
});

test("refuses a second server on the same folder", async () => {
  await expect(startPostgres(options)).rejects.toThrow('lock file "postmaster.pid" already exists');
});

test("names a PG_BIN that holds no Postgres", async ({ onTestFinished }) => {
  vi.stubEnv("PG_BIN", options.dir);
  onTestFinished(() => vi.unstubAllEnvs());

  await expect(startPostgres(options)).rejects.toThrow(`PG_BIN is ${options.dir}`);
});
