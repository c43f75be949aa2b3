import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { freshDatabase } from "../../libs/testkit/src/servers.ts";
import { until } from "../../libs/testkit/src/until.ts";
import { request, runPostgres, startWorld } from "./world.fixture.ts";

const releases = readdirSync(import.meta.dirname).filter((name) => /^\d/.test(name));

test.each(releases)(
  "a database of release %s is migrated and verified, and its waiting tasks finish",
  async (release) => {
    const file = (name) => join(import.meta.dirname, release, name);
    const tasks = JSON.parse(readFileSync(file("tasks.json"), "utf8"));
    const { key } = JSON.parse(readFileSync(file("checkpoints.jsonl"), "utf8").split("\n")[0]);
    const databaseUrl = await freshDatabase();
    await runPostgres("psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file", file("dump.sql"), databaseUrl);

    const stack = await startWorld(databaseUrl, { RECORDED_KEY: key });
    const verify = () => stack.cli("verify", "--checkpoints", file("checkpoints.jsonl"));
    await verify();
    for (const task of Object.values(tasks)) expect(await stack.task(task.id)).toMatchObject(task);

    const reviewer = await stack.token("ann", "reviewer");
    const approve = ({ review }) =>
      stack.api(
        "POST",
        `/v1/reviews/${review.id}/decision?wait=30s`,
        { decision: "approve", digest: review.digest },
        reviewer,
      );
    // The shop has another port than it had then, so the first approval finds that the call has changed.
    const { body: again } = await approve(tasks.awaiting_review);
    if (again.review) await approve(again);
    await stack.api("POST", `/v1/tasks/${tasks.awaiting_confirmation.id}/answer`, { answer: "confirm" });
    await stack.api("POST", `/v1/tasks/${tasks.in_doubt.id}/resolve`, { outcome: "happened" }, reviewer);

    const waiting = [tasks.awaiting_review, tasks.queued, tasks.awaiting_confirmation, tasks.in_doubt];
    const ended = await Promise.all(waiting.map(({ id }) => stack.reaches(id, "committed")));
    expect(ended.map(({ output }) => output)).toStrictEqual([
      "Refunded 400.",
      "You live at 1 Elm St.",
      "Moved.",
      "Sent.",
    ]);
    expect((await stack.settle(request("refund", { id: "A1", amount: 20 }))).codes).toStrictEqual(["duplicate"]);
    await until(async () => (await stack.sql("select from plancommit.heads")).length === 0);
    await verify();
  },
);
