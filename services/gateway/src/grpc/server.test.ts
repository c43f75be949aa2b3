import { credentials, makeClientConstructor, status } from "@grpc/grpc-js";
import { Gateway } from "@plancommit/api/gen/plancommit/v1/gateway_pb";
import { until } from "@plancommit/testkit/until";
import { service as healthService } from "grpc-health-check";
import { expect, test } from "vitest";
import { ADMIN_TOKEN, collect, DIGEST, grpcClient, reviewed, SUPPORT, sourceOf, startBench } from "../test-bench.ts";

const bench = await startBench("limits: { body_bytes: 20000 }");
const { call, stream } = grpcClient(bench.grpcPort, ADMIN_TOKEN);
const rpc = Gateway.method;
const submit = (request) => call(rpc.submitTask, { workflow: "support", inputJson: '{"text":"hi"}', ...request });

test("a task is submitted, waited for and followed, with its digits intact", async () => {
  const inputJson = '{"text":"hi","lang":"en","order":9007199254740993}';
  const waiting = submit({ inputJson, idempotencyKey: "g-1", wait: "30s" });
  const { id } = await until(() => call(rpc.findTask, { idempotencyKey: "g-1" }));
  const [events, reply] = [collect(stream(rpc.streamEvents, { id })), collect(stream(rpc.streamReply, { id }))];

  const { acceptedAt } = await bench.append(id, { type: "task.committed", data: { output: { ok: true } } });

  const task = {
    id,
    status: "committed",
    inputJson,
    outputJson: '{"ok":true}',
    acceptedAt: { seconds: BigInt(Math.floor(acceptedAt / 1000)) },
  };
  expect(await waiting).toMatchObject(task);
  expect(await reply).toMatchObject([{ kind: "settled", task }]);
  expect(await events).toMatchObject([
    { seq: 1, type: "task.accepted", restJson: expect.stringContaining('"via":"grpc"') },
    { seq: 2, type: "task.committed", restJson: '{"output":{"ok":true}}' },
  ]);
});

test("a reviewer follows the queue and edits a plan", async () => {
  const ann = grpcClient(bench.grpcPort, (await bench.login("ann", { roles: ["reviewer"] })).secret);
  const updates = ann.stream(rpc.streamReviews)[Symbol.asyncIterator]();
  await updates.next();
  await bench.append((await submit()).id, ...reviewed());

  const [item] = (await updates.next()).value.changed;
  const actions = [{ intent: "refund", paramsJson: '{"amount":40}' }];
  const task = await ann.call(rpc.decideReview, { id: item.id, digest: item.digest, decision: "edit", actions });

  expect(item).toMatchObject({ digest: DIGEST, calls: [{ tool: "pay", argsJson: '{"amount":400}' }] });
  expect(task.plan).toMatchObject({ source: "person", actions });
  expect((await updates.next()).value.removed).toEqual([item.id]);
});

test("a workflow is deployed with its side files", async () => {
  const source = { ...sourceOf(SUPPORT.replace("Done.", "{ file: done.liquid }")), files: { "done.liquid": "Paid." } };

  const { releases } = await call(rpc.deploy, { sources: [source] });

  expect((await call(rpc.getVersion, { workflow: "support", version: releases[0].version })).source).toMatchObject(
    source,
  );
});

test.each([
  [{ workflow: "absent" }, status.NOT_FOUND, "workflow_not_found"],
  [{ inputJson: "{" }, status.INVALID_ARGUMENT, "request_malformed"],
  [{ inputJson: "{}" }, status.INVALID_ARGUMENT, "input_invalid"],
  [{ inputJson: " ".repeat(20_001) }, status.RESOURCE_EXHAUSTED, "too_large"],
])("a refusal has its status and its code (%#)", async (request, code, stableCode) => {
  const error = await submit(request).catch((thrown) => thrown);

  expect([error.code, error.metadata.get("plancommit-code")]).toEqual([code, [stableCode]]);
});

test("health needs no token", async () => {
  const health = new (makeClientConstructor(healthService, "Health"))(
    `127.0.0.1:${bench.grpcPort}`,
    credentials.createInsecure(),
  );
  const check = () =>
    new Promise((resolve) => health.check({ service: "" }, (error, answer) => resolve(error ?? answer.status)));

  await expect.poll(check, { timeout: 30_000 }).toBe("SERVING");
  health.close();
});

test("a request's times are read, and one beyond the calendar is refused", async () => {
  const span = { from: { seconds: 1_700_000_000n }, to: { seconds: 1_700_003_600n } };

  expect(await call(rpc.getReport, span)).toMatchObject(span);
  await expect(call(rpc.getReport, { from: { seconds: 2n ** 60n } })).rejects.toMatchObject({
    code: status.INVALID_ARGUMENT,
  });
});
