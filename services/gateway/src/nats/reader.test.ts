import { jetstream } from "@nats-io/jetstream";
import { connect, headers } from "@nats-io/transport-node";
import { Announced, Refused } from "@plancommit/api/public-events";
import { SUBMISSIONS } from "@plancommit/runtime/streams";
import { connect as connectDatabase } from "@plancommit/store/database";
import { natsOptions } from "@plancommit/testkit/servers";
import { until } from "@plancommit/testkit/until";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startBench, startRelay, ticket } from "../test-bench.ts";

const bench = await startBench();
const upstream = await connect(natsOptions(bench.nats.url));
afterAll(() => upstream.close());
const heard = [];
upstream.subscribe("plancommit.events.>", {
  callback: (_error, message) => void heard.push({ ...message.json(), on: message.subject }),
});
await bench.host.bus.ensure(SUBMISSIONS);

const envelope = (id) => ({ specversion: "1.0", type: "ticket", source: "shop", id });
const publish = (body, options, submitter = "shop") =>
  jetstream(upstream).publish(
    `plancommit.tasks.submit.${submitter}`,
    typeof body === "string" ? body : JSON.stringify(body),
    options,
  );
const answersTo = (id, count = 1) =>
  until(() => {
    const answers = heard.filter(({ data }) => data.submission?.id === id);
    return answers.length >= count && answers;
  });

test("an event is queued, and so is its duplicate in binary mode, as a task of the token of that name", async () => {
  const binary = headers();
  for (const [name, value] of Object.entries(envelope("e-1"))) binary.set(`CE-${name}`, value);

  await publish({ ...envelope("e-1"), data: ticket() });
  const [first] = await answersTo("e-1");
  await bench.append(first.data.task_id, { type: "task.delayed", data: { code: "busy", reason: "Later." } });
  await publish(ticket(), { headers: binary });

  const [, second] = await answersTo("e-1", 2);
  expect([first.on, Announced.parse(second).data]).toEqual(["plancommit.events.queued.support.shop", first.data]);
  const shop = await bench.login("shop", { roles: ["submitter"] });
  expect((await shop.findTask({ source: "shop", id: "e-1" })).id).toBe(first.data.task_id);
});

test("bad events are refused with their cause, and hold up nothing behind them", async () => {
  const inSession = (id, changes) => ({ ...envelope(id), data: { ...ticket(), session: "s", ...changes } });

  await publish('{"secret": nonsense');
  await publish({ ...inSession("b-1"), specversion: "0.3" });
  await publish(inSession("b-2", { input: {} }));
  await publish(inSession("b-3", { workflow: "no such.one" }));
  await publish(inSession("b-4"), {}, "oidc:ann");
  await publish(inSession("b-5"));

  const answers = (await Promise.all([undefined, "b-1", "b-2", "b-3", "b-4", "b-5"].map((id) => answersTo(id)))).flat();
  const codes = ["request_malformed", "request_invalid", "input_invalid", "workflow_not_found", "forbidden"];
  expect(answers.slice(0, 5).flatMap((answer) => Refused.parse(answer).data.codes)).toEqual(codes);
  expect([answers[2].on, answers[5].data.status]).toEqual(["plancommit.events.refused.support.shop", "queued"]);
  expect(JSON.stringify(answers)).not.toContain("secret");
  await until(async () => (await bench.host.bus.manager.streams.info(SUBMISSIONS.name)).state.messages === 0);
});

test("a session keeps its order over two replicas, through outages and the loss of its reader", async () => {
  const { pool, close } = connectDatabase(bench.databaseUrl);
  onTestFinished(close);
  const [postgres, nats] = [await startRelay(bench.databaseUrl), await startRelay(bench.nats.url)];
  const reader = await bench.another({ databaseUrl: postgres.url, natsUrl: nats.url });
  await bench.host.stop();
  const stored = async () =>
    (
      await pool.query(`select session, content from plancommit.tasks join plancommit.events on task_id = id and seq = 1
                       where submitter = 'many' order by position`)
    ).rows;
  const numbers = Array.from({ length: 600 }, (_, n) => n);
  const publishAll = (some) =>
    Promise.all(
      some.map((n) =>
        publish({ ...envelope(`m-${n}`), data: { ...ticket(String(n)), session: `s${n % 3}` } }, {}, "many"),
      ),
    );

  await publishAll(numbers.slice(0, 200));
  await until(async () => (await stored()).length > 10);
  postgres.setUp(false);
  await publishAll(numbers.slice(200, 400));
  await until(async () => (await reader.host.problems()).length > 0);
  postgres.setUp(true);
  await until(async () => (await stored()).length > 210);
  nats.setUp(false);
  await Promise.all([bench.another(), bench.another(), publishAll(numbers.slice(400))]);

  const rows = await until(async () => (await stored()).length === 600 && stored());
  nats.setUp(true);
  const orderIn = (session) =>
    rows
      .filter((row) => row.session === `many\ns${session}`)
      .map(({ content }) => Number(JSON.parse(content).input.text));
  expect([0, 1, 2].map(orderIn)).toEqual([0, 1, 2].map((session) => numbers.filter((n) => n % 3 === session)));
  expect(heard.filter(({ on }) => /refused.*many/.test(on))).toEqual([]);
});
