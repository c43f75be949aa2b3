import { accept, decide } from "@plancommit/runtime/decide";
import { startHost } from "@plancommit/runtime/host";
import { createLog } from "@plancommit/runtime/log";
import { freshDatabase, freshNats } from "@plancommit/testkit/servers";
import { acceptance } from "@plancommit/testkit/tasks";
import { until } from "@plancommit/testkit/until";
import { ToolsSection } from "@plancommit/workflow/operator/tools";
import { expect, onTestFinished, test } from "vitest";
import { start } from "./service.ts";
import { approval, json, planned, request, serveHttp } from "./test-bench.ts";

test("over the bus and the journal, a lost answer is retried under its key, and a long line all gets through", async () => {
  const shop = await serveHttp((response, _heard, count) => (count === 1 ? response.destroy() : json(response, {})));
  const tools = ToolsSection.parse({ pay: { kind: "http", url: shop.url, idempotent: true, concurrency: 1 } });
  const [databaseUrl, nats] = await Promise.all([freshDatabase(), freshNats()]);
  const host = await startHost({ databaseUrl, natsUrl: nats.url, log: createLog("silent") });
  onTestFinished(host.stop);
  await start(host, { operator: { tools }, workflows: {} });

  const pay = async () => {
    const { id } = (await accept(host, acceptance().data, {})).task;
    await decide(host, "committer", id, () => [...approval(planned("pay", tools.pay)), request("pay")]);
    await until(async () => (await host.journal.read(id)).calls[0].state === "succeeded", { intervalMs: 100 });
  };
  await Promise.all(Array.from({ length: 30 }, pay));

  const keys = shop.heard.map(({ headers }) => headers["idempotency-key"]);
  expect([keys.length, new Set(keys).size]).toEqual([31, 30]);
});
