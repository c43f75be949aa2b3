import { fileURLToPath } from "node:url";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { parseJson, stringifyJson } from "@plancommit/task";
import { describe, expect, test } from "vitest";
import { bench, json, serveHttp } from "../test-bench.ts";
import { createServer } from "./mcp-test-server.mjs";

const stdio = { command: [process.execPath, fileURLToPath(new URL("mcp-test-server.mjs", import.meta.url))] };
const NAMES = ["refund", "say", "count", "environment", "break", "exit", "missing"];

function toolsAt(server, others = {}) {
  const entries = [...NAMES.map((name) => [name, {}]), ...Object.entries(others)];
  return bench(Object.fromEntries(entries.map(([name, settings]) => [name, { kind: "mcp", ...server, ...settings }])));
}

/** `intercept` may answer a call itself, or change the text of the server's answer. */
function overHttp(intercept = (_response, text) => text) {
  const handler = createMcpHandler(createServer);
  return serveHttp(async (response, { method, headers, body }) => {
    const answer = await handler.fetch(new Request("http://127.0.0.1/", { method, headers, body: body || undefined }));
    const text = body.includes("tools/call") ? intercept(response, await answer.text()) : await answer.text();
    if (text !== undefined) response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(text);
  });
}

describe.each([
  ["stdio", async () => stdio],
  ["streamable HTTP", async () => ({ url: (await overHttp()).url })],
])("over %s", (_name, start) => {
  test("reads results, errors and silence", async () => {
    const others = {
      strict: { name: "break", on_error: "fail" },
      hang: { timeout: "200ms" },
      small: { name: "say", max_bytes: 3 },
    };
    const { call, probe } = toolsAt(await start(), others);

    expect(await call("refund", { amount: 20 })).toEqual({ ok: true, result: { amount: 20, key: "key-1" } });
    expect((await call("say", { text: "[done] 😀" })).result).toBe("[done] 😀");
    expect(stringifyJson((await call("say", { text: '{"id": 9007199254740993}' })).result)).toBe(
      '{"id":9007199254740993}',
    );
    expect(await call("break")).toMatchObject({
      certain: false,
      reason: expect.stringContaining("the ledger is away"),
    });
    expect(await call("strict")).toMatchObject({ certain: true, retryable: false });
    expect(await call("missing")).toMatchObject({ code: "tool_unknown", certain: true });
    expect(await call("small", { text: "long" })).toMatchObject({ code: "result_too_large", certain: false });
    expect([await probe("exit"), await probe("missing")]).toMatchObject([{ ok: true }, { ok: false }]);
    expect(await call("hang")).toMatchObject({ code: "tool_timeout", certain: false });
  });
});

test("tools share one program, which sees only its own environment and is started again after it dies", async () => {
  const { call } = toolsAt({ ...stdio, env: { SHOP_KEY: "k" } }, { again: { name: "count" } });

  expect([await call("count"), await call("again")]).toMatchObject([{ result: "call 1" }, { result: "call 2" }]);
  expect((await call("environment")).result.filter((name) => /SHOP|VITEST/.test(name))).toEqual(["SHOP_KEY"]);
  expect(await call("exit")).toMatchObject({ certain: false });
  expect((await call("count")).result).toBe("call 1");
});

test("a program that cannot start was sent nothing", async () => {
  const { call } = toolsAt({ command: ["./no-such-program"] });

  expect(await call("count")).toMatchObject({ certain: true, reason: "The tool could not be reached (ENOENT)." });
});

test("keeps the digits of a large number, both ways", async () => {
  const server = await overHttp((_response, text) => text.replace("9007199254740992", "9007199254740993"));
  const { call } = toolsAt({ url: server.url, headers: { Authorization: "Bearer secret" } });

  const { result } = await call("refund", parseJson('{"amount":9007199254740993}'));

  expect(stringifyJson(result.amount)).toBe("9007199254740993");
  expect(server.heard.at(-1)).toMatchObject({
    body: expect.stringContaining(":9007199254740993"),
    headers: { authorization: "Bearer secret" },
  });
});

test.each([
  ["a broken connection", (response) => void response.destroy(), { certain: false }],
  ["a redirect", (response) => json(response, {}, 307, { location: "/" }), { code: "tool_redirected" }],
  ["a forgotten session", (response) => json(response, {}, 404), { certain: true, retryable: true }],
])("sends a call once, and reports %s", async (_name, intercept, outcome) => {
  const server = await overHttp(intercept);

  expect(await toolsAt({ url: server.url }).call("count")).toMatchObject(outcome);
  expect(server.heard.filter(({ body }) => body.includes("tools/call"))).toHaveLength(1);
});
