import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { until } from "../../libs/testkit/src/until.ts";
import { request, runPostgres, startWorld } from "./world.fixture.ts";

const { RELEASE } = process.env;

test.runIf(RELEASE)("records this release's database, with ended and waiting tasks", async () => {
  const stack = await startWorld();
  const submit = async (body) => (await stack.api("POST", "/v1/tasks", body)).body;
  const tasks = {
    committed: await stack.settle(request("refund", { id: "A1", amount: 20 })),
    rejected: await stack.settle(request("refund", { id: "A2", amount: 5000 })),
    erased: await stack.settle(request("refund", { id: "A3", amount: 5 })),
    moved: await stack.settle(request("move", { address: "1 Elm St" }, { session: "s" })),
    awaiting_review: await stack.settle(request("refund", { id: "A4", amount: 400 }, { session: "s" })),
    queued: await submit(request("recall", {}, { session: "s" })),
    awaiting_confirmation: await stack.settle(
      request("move", { address: "2 Oak St" }, { confidence: 0.7, session: "t" }),
    ),
    in_doubt: await stack.settle(request("mail", {})),
  };
  await stack.cli("erase", tasks.erased.id, "--yes");
  await until(async () => (await stack.sql("select from plancommit.heads where audited_seq < seq")).length === 0);
  const [{ last }] = await stack.sql(
    "select max(hash) filter (where number = (select max(number) from plancommit.blocks)) as last from plancommit.blocks",
  );
  const checkpoints = await until(() =>
    readFile(join(stack.dataDir, "checkpoints.jsonl"), "utf8").then((text) => text.includes(last) && text),
  );
  const views = await Promise.all(Object.entries(tasks).map(async ([name, { id }]) => [name, await stack.task(id)]));
  await stack.stop("all");

  const dir = join(import.meta.dirname, RELEASE);
  const { stdout } = await runPostgres("pg_dump", "--no-owner", "--no-privileges", stack.databaseUrl);
  await mkdir(dir, { recursive: true });
  // An older psql does not know the commands that guard against a hostile dump.
  await writeFile(join(dir, "dump.sql"), stdout.replace(/^\\(un)?restrict .*\n/gm, ""));
  await writeFile(join(dir, "checkpoints.jsonl"), checkpoints);
  await writeFile(join(dir, "tasks.json"), `${JSON.stringify(Object.fromEntries(views), null, 2)}\n`);
  expect(views.map(([, { status }]) => status).slice(4)).toStrictEqual(Object.keys(tasks).slice(4));
});
