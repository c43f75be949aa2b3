import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { planReply } from "@plancommit/testkit/scripted-model";
import { until } from "@plancommit/testkit/until";
import { expect, test } from "vitest";
import { openDesk } from "./desk.fixture.ts";

const desk = await openDesk();
const refund = (text, request) => desk.ask(`${text} A1`, [planReply("refund", { id: "A1", amount: 5 })], request);
const [kept, secret] = [await refund("Kept"), await refund("MARKER-1")];
const turns = [await refund("MARKER-2", { session: "s" }), await refund("MARKER-3", { session: "s" })];
const markers = async () => (await desk.sql("select from plancommit.events where content like '%MARKER%'")).length;
await until(async () => (await desk.sql("select from audit.tasks where status = 'committed'")).length === 4);

test("report prints a scorecard, and a row for each group", async () => {
  const { stdout } = await desk.cli("report", "--since", "1h", "--by", "model");

  expect(stdout).toMatch(/^4 tasks from /);
  expect(stdout).toMatch(/format +●●●●● 5 +0% +4 /);
  expect(stdout).toMatch(/consistency +no data/);
  expect(stdout).toMatch(/\ndefault +4 /);
});

test("erase needs --yes, and leaves verify and replay passing", async () => {
  const before = await markers();
  const refused = await desk.json("erase", secret.id);
  const untouched = await markers();

  const task = await desk.json("erase", secret.id, "--yes");
  const session = await desk.json("erase", "--session", "s", "--yes");

  expect([refused.code, untouched]).toEqual([2, before]);
  expect([task.erased, session.erased.toSorted(), await markers()]).toEqual([
    [secret.id],
    turns.map(({ id }) => id),
    0,
  ]);
  expect(await desk.json("verify")).toMatchObject({ code: 0, ok: true, counts: { tasks: 4 } });
  expect((await desk.json("replay")).replays).toMatchObject([{ unchanged: 1, skipped: 3 }]);
});

test("verify names the task whose row was changed, and rebuild mends the analysts' tables", async () => {
  await desk.sql("update audit.tasks set status = 'failed' where task_id = $1", [kept.id]);

  const found = await desk.cli("verify").catch((error) => error);
  await desk.cli("rebuild");

  expect(found).toMatchObject({ code: 1, stdout: expect.stringContaining(kept.id) });
  expect((await desk.cli("verify")).stdout).toMatch(/^Intact: 4 tasks/);
});

test("verify works from a public key and checkpoints that were kept elsewhere", async () => {
  await desk.stop("all");
  const checkpoints = await readFile(join(desk.dataDir, "checkpoints.jsonl"), "utf8");
  const { key, block } = JSON.parse(checkpoints.trim().split("\n").at(-1));
  await desk.write("kept.jsonl", checkpoints);
  await rm(desk.dataDir, { recursive: true });
  const verify = (trusted) => desk.json("verify", `--key=${trusted}`, "--checkpoints", "kept.jsonl");

  const [keyless, whole, otherKey] = await Promise.all([desk.json("verify"), verify(key), verify("A".repeat(43))]);
  await desk.sql("delete from plancommit.blocks where number = $1", [block]);
  const cut = await verify(key);

  expect([keyless.code, whole.code, otherKey.code, cut.code]).toEqual([2, 0, 1, 1]);
  expect(cut.findings.map(({ problem }) => problem).join()).toMatch(/checkpoint/);
});
