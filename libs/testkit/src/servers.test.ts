import pg from "pg";
import { expect, test } from "vitest";
import { freshDatabase } from "./servers.ts";

test("each database starts empty", async () => {
  const counts = [];

  for (const url of [await freshDatabase(), await freshDatabase()]) {
    const client = new pg.Client(url);
    await client.connect();
    counts.push((await client.query("select from pg_stat_user_tables")).rowCount);
    await client.query("create table notes ()");
    await client.end();
  }

  expect(counts).toStrictEqual([0, 0]);
});
