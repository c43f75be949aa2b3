import { once } from "node:events";
import net from "node:net";
import { ExactNumber } from "@plancommit/task";
import { freshDatabase } from "@plancommit/testkit/servers";
import { acceptance } from "@plancommit/testkit/tasks";
import { v7 } from "uuid";
import { afterAll, expect, test } from "vitest";
import { connect } from "./database.ts";
import { submissionKey } from "./entry.ts";
import { readUsage } from "./guards.ts";
import { findUnaudited, markAudited } from "./heads.ts";
import { createJournal } from "./journal.ts";
import { migrate } from "./migrate.ts";

const url = await freshDatabase();
// Several at once, as when a deployment starts.
await Promise.all([migrate(url), migrate(url), migrate(url)]);
const database = connect(url);
afterAll(database.close);

const replicas = [createJournal(database), createJournal(database)];
const [journal] = replicas;
const STAMP = { service: "gateway", at: 1_800_000_000_123, spanId: "00f067aa0ba902b7" };
const accept = (request, key, via = journal) => via.accept(v7(), acceptance(request), STAMP, key);
const cancelled = (by) => ({ type: "task.cancelled", data: { by, code: "cancelled", reason: "" } });
const approval = (reservations) => ({
  type: "plan.reviewed",
  data: { verdict: "approve", findings: [], calls: [], digest: "d", reservations },
});
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

test("gives back any text and number as it was, to a process that never saw it", async () => {
  const input = { text: 'NUL \0, half \ud800, \\u0000, "quoted" {NULL} 😀', id: new ExactNumber("9007199254740993") };
  const { task } = await accept({ input });

  expect(await createJournal(database).read(task.id)).toStrictEqual(task);
});

test("lets one of many racing appends win, whole", async () => {
  const { task } = await accept();
  const refused = { type: "plan.refused", data: { code: "c", reason: "r" } };

  const results = await many(20, (index) =>
    replicas[index % 2].append(task, [...Array(index).fill(refused), cancelled(`p${index}`)], STAMP),
  );

  const winners = results.filter(({ won }) => won);
  expect(winners).toHaveLength(1);
  expect(await createJournal(database).read(task.id)).toStrictEqual(winners[0].task);
});

test("gives one key one task", async () => {
  const key = submissionKey("shop", "k");
  const winners = (await many(10, (index) => accept({}, key, replicas[index % 2]))).filter(({ won }) => won);

  expect(winners.map(({ task }) => task.id)).toStrictEqual([await journal.idOfKey(key)]);
});

test("fails an entry that Postgres refuses, and not its neighbours", async () => {
  const results = await Promise.allSettled([accept(), accept({ workflow: "nul\0" }), accept()]);

  expect(results.map(({ status }) => status)).toStrictEqual(["fulfilled", "rejected", "fulfilled"]);
});

test("passes a session's turn in the order of acceptance, over a task that was cancelled in line", async () => {
  const accepted = await many(4, () => accept({ session: "turns" }));
  const [first, second, third] = accepted.map(({ task }) => task);
  const end = async (task) => (await replicas[1].append(task, [cancelled("shop")], STAMP)).turn?.id;

  expect(accepted.flatMap(({ turn }) => turn?.id ?? [])).toStrictEqual([first.id]);
  expect([await end(second), await end(first)]).toStrictEqual([undefined, third.id]);
});

test("never reserves past a limit, and releases a share when its task ends with no effect", async () => {
  const tasks = await many(30, () => accept());
  const share = [{ action: 0, key: "daily", amount: "0.1", max: "0.7" }];

  const winners = (
    await many(30, (index) => replicas[index % 2].append(tasks[index].task, [approval(share)], STAMP))
  ).filter(({ won }) => won);
  await journal.append(winners[0].task, [cancelled("shop")], STAMP);

  expect(winners).toHaveLength(7);
  expect((await readUsage(database, ["daily"])).get("daily").used).toBe("0.6");
});

test("takes a late event for a task that has been audited, once", async () => {
  const { task: ended } = await journal.append((await accept()).task, [cancelled("shop")], STAMP);
  await markAudited(database.keyed, [ended]);
  const feedback = [{ type: "feedback.given", data: { by: "shop", score: 1 } }];

  const heads = await database.pool.query("select from plancommit.heads where id = $1", [ended.id]);
  const results = [await journal.append(ended, feedback, STAMP), await journal.append(ended, feedback, STAMP)];

  expect([heads.rowCount, ...results.map(({ won }) => won)]).toStrictEqual([0, true, false]);
});

test("knows that an append won when the connection broke after its commit", async () => {
  const target = new URL(url);
  let cuts = 0;
  const proxy = net.createServer((client) => {
    const server = net.connect(Number(target.port), target.hostname);
    let doomed = false;
    client.on("data", (data) => {
      doomed ||= data.includes("task.cancelled") && cuts++ === 0;
      server.write(data);
    });
    // ReadyForQuery follows the commit.
    server.on("data", (data) => (doomed ? data.includes("Z\0\0\0\x05I") && client.destroy() : client.write(data)));
    client.on("close", () => server.destroy()).on("error", () => {});
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const flaky = connect(Object.assign(new URL(url), { port: proxy.address().port }).href);
  const { task } = await accept();

  const { won } = await createJournal(flaky).append(task, [cancelled("shop")], STAMP, true);

  expect([won, cuts, (await journal.events(task.id)).length]).toStrictEqual([true, 2, 2]);
  await flaky.close();
  proxy.close();
});

test("finds a task that keeps moving by its oldest event that is not audited", async () => {
  const [hourAgo, minute] = [Date.now() - 3_600_000, 60_000];
  const accepted = await journal.accept(v7({ msecs: hourAgo }), acceptance(), { ...STAMP, at: hourAgo });
  const refused = { type: "plan.refused", data: { code: "c", reason: "r" } };
  const { task } = await journal.append(accepted.task, [refused], { ...STAMP, at: Date.now() });

  expect(await findUnaudited(database, 10 * minute, 10)).toStrictEqual([{ id: task.id, seq: 2 }]);
  await markAudited(database.pool, [accepted.task]);
  expect(await findUnaudited(database, 10 * minute, 10)).toStrictEqual([]);
});
