import { Writable } from "node:stream";
import { cancel } from "@plancommit/task";
import { freshDatabase, freshNats } from "@plancommit/testkit/servers";
import { acceptance } from "@plancommit/testkit/tasks";
import { until } from "@plancommit/testkit/until";
import { describe, test } from "vitest";
import { accept, decide } from "./decide.ts";
import { startHost } from "./host.ts";
import { createLog } from "./log.ts";
import { workStream, workSubject } from "./streams.ts";

const rejected = [{ type: "task.rejected", data: { code: "done", reason: "" } }];

/** Real servers with a planner of the test's own on each of two hosts. */
async function startWorld({ onTestFinished }, step, options) {
  const [databaseUrl, nats] = await Promise.all([freshDatabase(), freshNats()]);
  const lines = [];
  const log = createLog(
    "info",
    new Writable({ write: (line, _encoding, done) => done(void lines.push(JSON.parse(line))) }),
  );
  const hosts = await Promise.all([0, 1].map(() => startHost({ databaseUrl, natsUrl: nats.url, log, ...options })));
  onTestFinished(() => Promise.all(hosts.map((host) => host.stop())));
  const [host] = hosts;
  const runs = [];
  const counted = (task, context) => runs.push(task.id) && step(task, context);
  return {
    ...{ host, hosts, nats, lines, runs },
    work: (on = hosts) => on.map((each) => each.work("planner", counted)),
    submit: async (input = {}) => (await accept(host, acceptance({ input }).data, {})).task.id,
    ended: (id) => until(() => host.journal.read(id).then((task) => task.end && task), { timeoutMs: 50_000 }),
  };
}

describe.concurrent("the hop", () => {
  test("runs a step that outlasts the ack wait and the lease once, and does not send again the tasks in line", async (context) => {
    const gate = manual();
    const world = await startWorld(context, () => gate.promise.then(() => rejected), { tasksInFlight: 1 });
    world.work();
    const ids = [];
    for (let count = 0; count < 6; count++) ids.push(await world.submit());

    const leasedLong = "select from plancommit.heads where lease_until > handed_at + interval '14 seconds'";
    await until(async () => (await world.host.database.pool.query(leasedLong)).rowCount, { timeoutMs: 50_000 });
    gate.resolve();
    await Promise.all(ids.map(world.ended));

    context.expect(world.runs.toSorted()).toStrictEqual(ids);
    context.expect(world.lines.filter(({ msg }) => msg.startsWith("sent again"))).toStrictEqual([]);
  });

  test("finishes tasks whose messages NATS has lost", async (context) => {
    const world = await startWorld(context, async () => rejected);
    const id = await world.submit();
    await until(async () => (await world.host.bus.manager.streams.info(workStream("planner").name)).state.messages);

    await world.nats.wipe();
    world.work();

    context.expect((await world.ended(id)).status).toBe("rejected");
  });

  test("fails a task that keeps breaking its handler, alone and with the cause, which stays out of the log", async (context) => {
    const world = await startWorld(context, async ({ request }) =>
      request.input.bad ? JSON.parse(request.input.bad) : rejected,
    );
    world.work();

    const [bad, good] = await Promise.all(
      (await Promise.all([world.submit({ bad: "secret" }), world.submit()])).map(world.ended),
    );

    context.expect([bad.status, bad.end.code, good.status]).toStrictEqual(["failed", "handler_failed", "rejected"]);
    context.expect(bad.end.reason).toContain("is not valid JSON");
    context.expect(JSON.stringify(world.lines)).not.toContain("secret");
    context
      .expect(world.lines)
      .toContainEqual(context.expect.objectContaining({ msg: "a step failed", task_id: bad.id }));
  });

  test("keeps what a worker saw happen when it loses the fence, and drops what it concluded", async (context) => {
    const called = {
      type: "model.called",
      data: { phase: "plan", model: "m", messages: [], parameters: "p", durationMs: 1 },
    };
    const world = await startWorld(context, async ({ id }) => {
      await decide(world.host, "gateway", id, (task) => cancel(task, { by: "shop", now: 0 }));
      return [called, ...rejected];
    });
    world.work();

    const id = await world.submit();
    const events = await until(() => world.host.journal.events(id).then((found) => found.length > 2 && found));

    context.expect(events.map(({ type }) => type)).toStrictEqual(["task.accepted", "task.cancelled", "model.called"]);
  });

  test("drains: a step under way is recorded, and messages that no service wrote are dropped", async (context) => {
    const gate = manual();
    const world = await startWorld(context, () => gate.promise.then(() => rejected));
    world.work([world.hosts[1]]);
    for (const forged of ["{", '[{"id":"x","seq":1}]'])
      await world.host.bus.publish(workStream("planner"), workSubject("planner"), forged);
    const id = await world.submit();
    await until(() => world.runs.length);

    const stopped = world.hosts[1].stop();
    gate.resolve();
    await stopped;

    context.expect((await world.host.journal.read(id)).status).toBe("rejected");
    context.expect(world.runs).toHaveLength(1);
  });
});

function manual() {
  const gate = {};
  gate.promise = new Promise((resolve) => Object.assign(gate, { resolve }));
  return gate;
}
