import { randomUUID } from "node:crypto";
import { freshDatabase } from "@plancommit/testkit/servers";
import { afterAll, expect, test } from "vitest";
import { createChunks } from "./chunks.ts";
import { connect } from "./database.ts";
import { migrate } from "./migrate.ts";

const url = await freshDatabase();
await migrate(url);
const database = connect(url);
afterAll(database.close);

const chunks = createChunks(database);
const textsOf = async (taskId, id = 0) => (await chunks.after(taskId, id)).map(({ kind, text }) => text || kind);

function writer(taskId, seq) {
  const generation = randomUUID();
  return (text = "") => chunks.append(taskId, { kind: text ? "text" : "start", action: 0, text, generation, seq });
}

test("a reader resumes after any chunk, and a stale writer is shut out", async () => {
  const taskId = randomUUID();
  const [stale, fresh, behind] = [writer(taskId, 5), writer(taskId, 5), writer(taskId, 4)];

  const stored = [
    await stale(),
    await stale("old"),
    await fresh(),
    await stale("er"),
    await behind(),
    await fresh("new\u0000\ud83d"),
  ];

  expect(stored).toStrictEqual([true, true, true, false, false, true]);
  expect(await textsOf(taskId)).toStrictEqual(["start", "old", "start", "new\u0000\ud83d"]);
  expect(await textsOf(taskId, (await chunks.after(taskId, 0))[1].id)).toStrictEqual(["start", "new\u0000\ud83d"]);
});

test("racing generations never interleave", async () => {
  const taskId = randomUUID();

  await Promise.all(
    ["a", "b", "c", "d"].map(async (letter) => {
      const write = writer(taskId, 1);
      await write();
      for (let count = 0; count < 10; count++) await write(letter);
    }),
  );

  expect((await textsOf(taskId)).join("").replaceAll("start", "|")).toMatch(/^(\|(a*|b*|c*|d*)){3}\|(\w)\3{9}$/);
});

test("forgotten and old chunks are deleted, and a late writer cannot add to them", async () => {
  const [forgotten, old, recent] = [randomUUID(), randomUUID(), randomUUID()];
  const late = writer(forgotten, 1);
  await Promise.all([late(), writer(old, 1)(), writer(recent, 1)()]);
  await database.pool.query("update plancommit.streams set written_at = now() - interval '2h' where task_id = $1", [
    old,
  ]);

  await database.pool.query("delete from plancommit.streams where task_id = $1", [forgotten]);
  await chunks.prune();
  await late("secret");

  expect(await Promise.all([forgotten, old, recent].map((id) => textsOf(id)))).toStrictEqual([[], [], ["start"]]);
});
