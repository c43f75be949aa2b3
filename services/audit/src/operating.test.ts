import { createHmac } from "node:crypto";
import { readFile } from "node:fs/promises";
import { Report } from "@plancommit/api/report";
import { freePort } from "@plancommit/local/ports";
import { startTracing } from "@plancommit/runtime/tracing";
import { listAlerts } from "@plancommit/store/audit/alerts";
import { report } from "@plancommit/store/audit/report";
import { until } from "@plancommit/testkit/until";
import { afterAll, expect, test } from "vitest";
import { startReceiver } from "./testing/receiver.ts";
import { startRig } from "./testing/rig.ts";
import { APPROVED, committed, DOUBTED, MISREAD, modelCall, WAITING } from "./testing/stories.ts";

const port = await freePort();
Object.assign(process.env, {
  OTEL_METRICS_EXPORTER: "prometheus",
  OTEL_EXPORTER_PROMETHEUS_HOST: "127.0.0.1",
  OTEL_EXPORTER_PROMETHEUS_PORT: port,
});
afterAll((await startTracing(process.env, ["audit"])).stop);

const [pager, flaky, gone] = await Promise.all([
  startReceiver(),
  startReceiver((earlier) => (earlier === 0 ? 307 : 200)),
  startReceiver(() => 410),
]);
const rig = await startRig(
  {
    alerts: { every: "100ms", min_samples: 3, review_age: "1ms" },
    webhooks: {
      pager: { ...pager.settings, events: ["alert"] },
      flaky: { ...flaky.settings, events: ["in_doubt"] },
      gone: { ...gone.settings, events: ["rejected"] },
      elsewhere: { ...gone.settings, workflows: ["billing"], events: ["committed"] },
    },
  },
  2,
);

const outage = modelCall({
  model: "backup",
  reply: undefined,
  cost: 0,
  inputTokens: 0,
  outputTokens: 0,
  error: { code: "model_timeout", reason: "Slow." },
});
const [waiting, doubted, stalled, rated] = await Promise.all([
  ...[WAITING, DOUBTED, Array(5).fill(outage), committed(), committed({ order_id: "A17", amount: 21 }), MISREAD].map(
    (story) => rig.run(story),
  ),
  rig.run(committed(), { submitter: "desk", session: "s" }),
]);
await rig.append(rated, [{ type: "feedback.given", data: { by: "shop", score: 0.5 } }]);
await rig.audited();
const period = { from: new Date(Date.now() - 3_600_000), to: new Date() };

test("reports the scorecard and figures, in all and by group", async () => {
  const { total, groups, series } = Report.parse(await report(rig.database, { ...period, by: "submitter" }));

  expect(total.scorecard.map(({ dimension, grade, value, samples }) => [dimension, grade, value, samples])).toEqual([
    ["format", 0, 1 / 7, 7],
    ["consistency", 0, 3 / 4, 4],
    ["timing", expect.any(Number), expect.any(Number), 4],
    ["session", 5, 0, 1],
    ["tools", 0, 1 / 4, 4],
  ]);
  expect(total).toMatchObject({
    tasks: 7,
    lanes: { approve: 4, confirm: 0, human: 1, reject: 1 },
    confidence: { mean: expect.closeTo(0.93), bands: [0, 0, 0, 0, 0, 0, 0, 0, 0, 6] },
    ...{ repairs: 1, drifts: 1, retries: 5, tokens: 840, cost: 1.75, feedback: { count: 1, mean: 0.5 } },
  });
  expect(groups.map(({ key, figures }) => [key, figures.tasks])).toEqual([
    ["shop", 6],
    ["desk", 1],
  ]);
  expect(series.reduce((sum, { tasks }) => sum + tasks, 0)).toBe(7);
});

test("says no data where there is none, and keeps to the caller's workflows", async () => {
  const { total } = Report.parse(await report(rig.database, { ...period, within: ["cards"] }));

  expect([total.tasks, ...total.scorecard.map(({ grade }) => grade)]).toEqual([0, null, null, null, null, null]);
  await expect(report(rig.database, { from: period.to, to: period.from })).rejects.toThrow("must begin before");
});

test("signs a delivery, follows no redirect, tries again, and stops at 410", async () => {
  await until(async () => (await rig.sql("select from plancommit.deliveries where webhook <> 'pager'")).length === 0);

  expect(gone.received).toHaveLength(1);
  expect(flaky.received.map(({ path, headers }) => [path, headers["webhook-id"]])).toEqual(
    Array(2).fill(["/hook", `${doubted}_8`]),
  );
  const [, { headers, body }] = flaky.received;
  const signed = `${headers["webhook-id"]}.${headers["webhook-timestamp"]}.${body}`;
  expect(headers["webhook-signature"]).toBe(`v1,${createHmac("sha256", flaky.key).update(signed).digest("base64")}`);
  expect(JSON.parse(body)).toMatchObject({ type: "plancommit.task.in_doubt", data: { task_id: doubted } });
});

test("serves every metric that the dashboard draws", async () => {
  const scraped = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const dashboard = await readFile(new URL("../../../infra/grafana/plancommit.json", import.meta.url), "utf8");
  const drawn = [...new Set(dashboard.match(/plancommit_\w+/g))];

  expect(drawn.length).toBeGreaterThan(12);
  expect(drawn.filter((name) => !scraped.includes(`\n${name}{`))).toEqual([]);
  const ended = [...scraped.matchAll(/^plancommit_tasks_total\{.*\} (\d+)/gm)].map(([, count]) => Number(count));
  expect(ended.reduce((sum, count) => sum + count)).toBe(4);
  expect(scraped).toMatch(/^plancommit_queue_depth\{queue="review:default".*\} 2/m);
});

test("two replicas fire and clear each alert once", async () => {
  const firing = async () =>
    (await listAlerts(rig.database))
      .filter(({ cleared_at }) => !cleared_at)
      .map(({ rule }) => rule)
      .sort();
  const rules = ["agreement", "breaker_open", "drift", "format_failures", "in_doubt", "old_reviews"];
  await until(async () => (await firing()).length === 6);
  expect(await firing()).toEqual(rules);

  await rig.append(waiting, APPROVED);
  await rig.append(stalled, [modelCall({ model: "backup" })]);
  await rig.append(doubted, [{ type: "call.resolved", data: { by: "ann", call: 5, outcome: "happened" } }]);

  const changes = [
    ...rules.map((rule) => `${rule} fired`),
    "breaker_open cleared",
    "in_doubt cleared",
    "old_reviews cleared",
  ].sort();
  const said = (texts) =>
    texts
      .map((text) => JSON.parse(text))
      .map(({ type, data }) => `${data.rule} ${type.split(".")[2]}`)
      .sort();
  const onBus = async () => (await rig.stored()).filter(({ subject }) => subject.startsWith("plancommit.alerts."));
  await until(async () => pager.received.length >= 9 && (await onBus()).length >= 9);
  expect(said(pager.received.map(({ body }) => body))).toEqual(changes);
  expect(said((await onBus()).map(({ text }) => text))).toEqual(changes);
});
