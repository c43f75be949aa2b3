import { parseJson, stringifyJson } from "@plancommit/task";
import { ToolsSection } from "@plancommit/workflow/operator/tools";
import { expect, test } from "vitest";
import { bench, json, serveHttp } from "../test-bench.ts";

async function shop(path, settings = {}, answer = (response) => json(response, {})) {
  const server = await serveHttp(answer);
  const { call, probe } = bench({ shop: { kind: "http", url: server.url + path, ...settings } });
  return { ...server, call: (args) => call("shop", args), probe: () => probe("shop") };
}

test("escapes arguments into the URL, and sends the rest as JSON", async () => {
  const { call, heard } = await shop("/订单/{id}/notes?by={who}", { headers: { "X-Api-Key": "k" } });

  await call({ id: "a/b?c#d%2e", who: "x&y=1", note: "nul \0 and \ud800" });

  expect(heard).toMatchObject([
    {
      method: "POST",
      url: "/%E8%AE%A2%E5%8D%95/a%2Fb%3Fc%23d%252e/notes?by=x%26y%3D1",
      body: '{"note":"nul \\u0000 and \\ud800"}',
      headers: { "x-api-key": "k", "content-type": "application/json" },
    },
  ]);
});

test("sends a GET's arguments as a query, where none replaces the operator's", async () => {
  const { call, heard } = await shop("/orders?shop=1", { method: "GET" });

  await call({ q: "a b", tag: [1, 2], none: null });

  expect(await call({ shop: 2 })).toMatchObject({ code: "args_invalid" });
  expect(heard).toMatchObject([{ url: "/orders?shop=1&q=a%20b&tag=1&tag=2", body: "" }]);
});

test.each([["."], [".."], ["../admin"], ["a\\..\\b"], ["..;"], [""], [null], [{}], [["a"]], ["\ud800"]])(
  "sends nothing for the path value %j",
  async (id) => {
    const { call, heard } = await shop("/orders/{id}");

    expect([await call({ id }), heard]).toMatchObject([{ code: "args_invalid", certain: true, retryable: false }, []]);
  },
);

test.each(["http://{host}/a", "http://shop.{zone}/a", "http://127.0.0.1{rest}", "http://127.0.0.1/{a b}", "file:///a"])(
  "refuses the URL %s",
  (url) => {
    expect(ToolsSection.safeParse({ shop: { kind: "http", url } }).success).toBe(false);
  },
);

test("keeps the digits of a large id, both ways", async () => {
  const { call, heard } = await shop("/{id}", {}, (response, { body }) => json(response, body));

  const { result } = await call(parseJson('{"id":9007199254740993,"next":9007199254740995}'));

  expect([heard[0].url, stringifyJson(result)]).toEqual(["/9007199254740993", '{"next":9007199254740995}']);
});

test.each([
  ["text/plain", "[not json] 😀", "[not json] 😀"],
  ["application/vnd.shop+json; charset=utf-8", "\ufeff[1]", [1]],
  [undefined, '{"a":1}', { a: 1 }],
  ["application/json", "", null],
])("reads a body of type %s", async (type, body, result) => {
  const { call } = await shop("/", {}, (response) =>
    response.writeHead(200, type ? { "content-type": type } : {}).end(body),
  );

  expect(await call()).toEqual({ ok: true, status: 200, result });
});

test("passes a 5 MB result whole", async () => {
  const text = "é😀\0".repeat(450_000);
  const { call } = await shop("/", {}, (response) => json(response, { text }));

  expect((await call()).result.text === text).toBe(true);
});

test("does not resend a GET when a kept connection breaks", async () => {
  const { call, heard } = await shop("/", { method: "GET" }, (response, _heard, count) =>
    count === 1 ? json(response, {}) : response.destroy(),
  );
  await call();

  expect([await call(), heard.length]).toMatchObject([{ certain: false }, 2]);
});

test("keeps an answer that came while the process stood still past the time-out", async () => {
  const standStill = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1100);
  const { call } = await shop("/", { timeout: "1s" }, (response) => response.end("[1]", standStill));

  expect(await call()).toMatchObject({ ok: true, result: [1] });
});

test("quotes a refusal without the secrets that it echoes", async () => {
  const server = await serveHttp((response, { headers, url }) =>
    json(response, [headers.authorization, headers.key, url, "p@ss"], 400),
  );
  const url = `${server.url.replace("//", "//shop:p%40ss@")}/?token=query-secret`;
  const { call } = bench({ shop: { kind: "http", url, headers: { key: "header-secret" } } });

  expect((await call("shop")).reason).toBe(
    'The tool answered 400: ["Basic [hidden]","[hidden]","/?token=[hidden]","[hidden]"]',
  );
  expect(server.heard[0].headers.authorization).toBe(`Basic ${btoa("shop:p@ss")}`);
});

test("probes without sending a request", async () => {
  const { probe, heard, stop } = await shop("/{id}");

  const up = await probe();
  await stop();

  expect([up, await probe(), heard]).toMatchObject([{ ok: true }, { code: "tool_unreachable" }, []]);
});
