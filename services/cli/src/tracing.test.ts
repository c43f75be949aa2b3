import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { SERVICES } from "@plancommit/task";
import { planReply, startScriptedModel } from "@plancommit/testkit/scripted-model";
import { startStack } from "@plancommit/testkit/stack";
import { until } from "@plancommit/testkit/until";
import { afterAll, expect, test } from "vitest";

const TRACE_ID = "4bf92f3577b34da6a3ce929d0e0e4736";
const CALLER_SPAN = "00f067aa0ba902b7";
const SECRETS = ["sk-the-key", "tool-secret", "private words", "Secret guidance"];

// An OTLP receiver, and the tool.
const spans = [];
const toolHeaders = [];
const outside = createServer(async (request, response) => {
  const body = await json(request);
  for (const { resource, scopeSpans } of body.resourceSpans ?? []) {
    const service = resource.attributes.find(({ key }) => key === "service.name").value.stringValue;
    spans.push(...scopeSpans.flatMap((scope) => scope.spans.map((span) => ({ ...span, service }))));
  }
  if (request.url === "/notes") toolHeaders.push(request.headers);
  response.writeHead(200, { "content-type": "application/json" }).end("{}");
});
await once(outside.listen(0, "127.0.0.1"), "listening");
const outsideUrl = `http://127.0.0.1:${outside.address().port}`;
const model = await startScriptedModel(() => planReply("note", { note: "private words" }));
afterAll(() => Promise.all([model.close(), outside.close().closeAllConnections()]));

test("one trace runs through all six services to the tool, and neither it nor the logs hold content", async () => {
  const stack = await startStack({
    processes: SERVICES,
    env: {
      OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${outsideUrl}/v1/traces`,
      OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
      OTEL_BSP_SCHEDULE_DELAY: "50",
      PLANCOMMIT_LOG_LEVEL: "debug",
    },
    project: {
      "plancommit.yaml": `
models: { default: { base_url: "${model.url}", api_key: sk-the-key, model: scripted } }
tools: { notes: { kind: http, url: "${outsideUrl}/notes", effect: reversible, headers: { x-key: tool-secret } } }`,
      "workflows/desk.yaml": `
name: desk
input: { text: { type: string } }
plan: { prompt: Secret guidance }
intents:
  note: { params: { note: { type: string } }, steps: [{ id: add, tool: notes, args: { note: params.note } }] }`,
    },
  });
  const request = { workflow: "desk", input: { text: "private words" } };

  const { body: task } = await stack.api("POST", "/v1/tasks?wait=30s", request, undefined, {
    traceparent: `00-${TRACE_ID}-${CALLER_SPAN}-01`,
  });
  await until(() => spans.length >= 8 && new Set(spans.map(({ service }) => service)).size === SERVICES.length);

  const parentOf = (span) => spans.find(({ spanId }) => spanId === span.parentSpanId);
  const chainTo = (span) => (span.parentSpanId === CALLER_SPAN ? [span] : [...chainTo(parentOf(span)), span]);
  const chain = chainTo(spans.find(({ service }) => service === "plancommit-audit"));
  expect([task.status, ...new Set(spans.map(({ traceId }) => traceId))]).toStrictEqual(["committed", TRACE_ID]);
  expect(chain.map(({ service }) => service.replace("plancommit-", ""))).toStrictEqual([
    "gateway",
    "planner",
    "reviewer",
    "tool-executor",
    "committer",
    "audit",
  ]);
  expect(toolHeaders[0].traceparent).toBe(
    `00-${TRACE_ID}-${spans.find(({ name }) => name === "execute_tool notes").spanId}-01`,
  );

  const { events } = (await stack.api("GET", `/v1/tasks/${task.id}/events`)).body;
  expect(chain.map(({ spanId }) => spanId)).toStrictEqual(expect.arrayContaining(events.map(({ span_id }) => span_id)));
  expect(stack.log()).toContain(`"task_id":"${task.id}","trace_id":"${TRACE_ID}"`);
  for (const secret of SECRETS) expect(stack.log() + JSON.stringify(spans)).not.toContain(secret);
});
