import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { promisify } from "node:util";
import { eraseSession, eraseTask, orderErasure } from "@plancommit/runtime/erase";
import { createChunks } from "@plancommit/store/chunks";
import { cacheReply } from "@plancommit/store/plan-cache";
import { sessionKey } from "@plancommit/task";
import { until } from "@plancommit/testkit/until";
import { expect, test } from "vitest";
import { startReceiver } from "./testing/receiver.ts";
import { startRig } from "./testing/rig.ts";
import { committed, modelCall, payment, proposal, receipt, verdict, WAITING } from "./testing/stories.ts";

const down = await startReceiver(() => 500);
const rig = await startRig({ webhooks: { down: down.settings } });

async function dump() {
  const [{ bin }] = await rig.sql("select setting as bin from pg_config where name = 'BINDIR'");
  const { stdout } = await promisify(execFile)(join(bin, "pg_dump"), [rig.databaseUrl], {
    maxBuffer: 2 ** 28,
  });
  return stdout;
}
const onBus = async () => (await rig.stored()).map(({ text }) => text).join("\n");

/** A committed task with the marker in every place that holds content. */
async function plant(marker, request = {}) {
  const params = { order_id: marker, amount: 1 };
  const id = await rig.run([], {
    input: { text: `${marker}\0` },
    via: "nats",
    origin: { source: marker, id: marker },
    ...request,
  });
  await cacheReply(rig.database, randomUUID(), marker, id, 60_000);
  await createChunks(rig.database).append(id, {
    kind: "start",
    action: 0,
    text: marker,
    generation: randomUUID(),
    seq: 1,
  });
  const turn = request.session ? [{ type: "turn.granted", data: { variables: {} } }] : [];
  const call = 5 + turn.length;
  const end = { output: marker, announceOutput: true, variables: request.session && { address: marker } };
  await rig.append(id, [
    ...turn,
    modelCall({}, marker),
    proposal(params),
    verdict("approve", params),
    ...payment(call, params),
    ...receipt(call, marker, end),
  ]);
  return id;
}

test("leaves no trace of a task in Postgres or NATS, and the chain still holds", async () => {
  const [id] = await Promise.all([plant("marker-one"), plant("neighbour")]);
  await rig.audited();
  expect(await onBus()).toContain("marker-one");
  expect(await rig.sql("select from plancommit.deliveries where body like '%marker-one%'")).toHaveLength(1);

  expect(await eraseTask(rig.host, id, "admin")).toEqual([id]);

  for (const place of [await dump(), await onBus()])
    expect([place.includes("marker-one"), place.includes("neighbour")]).toEqual([false, true]);
  expect(
    await rig.sql("select status, input, erased_at is not null as erased from audit.tasks where task_id = $1", id),
  ).toEqual([{ status: "committed", input: null, erased: true }]);
  expect(await rig.verify()).toMatchObject({ findings: [], counts: { erased_tasks: 1 } });
  expect(await eraseTask(rig.host, id, "admin")).toEqual([id]);
});

test("erases a task that has not been audited yet", async () => {
  await eraseTask(rig.host, await plant("marker-two"), "admin");

  expect((await dump()) + (await onBus())).not.toContain("marker-two");
  expect((await rig.verify()).findings).toEqual([]);
});

test("refuses a task that is open or unknown", async () => {
  await expect(eraseTask(rig.host, await rig.run(WAITING), "admin")).rejects.toMatchObject({ code: "conflict" });
  await expect(eraseTask(rig.host, "nothing", "admin")).rejects.toMatchObject({ code: "task_not_found" });
});

test("erases a session's last task alone, and an earlier one only with the session", async () => {
  const session = "marker-session";
  const ids = [
    await plant("marker-first", { session }),
    await plant("marker-second", { session }),
    await plant("marker-third", { session }),
  ];
  await rig.sql("update plancommit.session_states set summary = '\"marker-first\"', summary_through = 1");

  await expect(eraseTask(rig.host, ids[0], "admin")).rejects.toThrow("Erase the session");
  await eraseTask(rig.host, ids[2], "admin");
  expect(await dump()).not.toContain("marker-third");

  expect(await eraseSession(rig.host, sessionKey("shop", session), "admin")).toEqual(ids.slice(0, 2));
  expect((await dump()) + (await onBus())).not.toContain("marker-");
  expect((await rig.verify()).findings).toEqual([]);
});

test("refuses a session with an open task", async () => {
  await rig.run(WAITING, { session: "open" });
  await expect(eraseSession(rig.host, sessionKey("shop", "open"), "admin")).rejects.toMatchObject({ code: "conflict" });
});

test("finishes an erasure that was ordered while it was down, and retention spares what is open", async () => {
  const other = await startRig({ retention: "300ms" }, 0);
  const [ordered, old, open] = await Promise.all([committed(), committed(), WAITING].map((story) => other.run(story)));
  const earlier = await other.run(committed(), { session: "alive" });
  await other.run(WAITING, { session: "alive" });
  await orderErasure(other.host, ordered, "admin");

  await other.startReplica();

  const erased = async () =>
    (await other.sql("select task_id from audit.tasks where erased_at is not null order by 1")).map(
      ({ task_id }) => task_id,
    );
  await until(async () => (await erased()).includes(old));
  const later = await other.run(committed());
  await until(async () => (await erased()).includes(later));
  expect(await erased()).toEqual([ordered, old, later]);
  expect(await other.sql("select from audit.events where task_id = any($1) and erased", [open, earlier])).toEqual([]);
  expect((await other.verify()).findings).toEqual([]);
});
