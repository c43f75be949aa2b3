import { once } from "node:events";
import { parseJson, stringifyJson } from "@plancommit/task";
import { until } from "@plancommit/testkit/until";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { defineTool, Refusal, serveTools } from "../serve-tools.ts";
import { bench } from "../test-bench.ts";

const none = z.object({});
const failing = (error) => defineTool({ args: none, run: () => Promise.reject(error) });
const TOOLS = {
  refund: defineTool({
    args: z.object({ amount: z.number().positive() }),
    run: ({ amount }, { key, traceparent }) => ({ amount, key, traceparent }),
  }),
  next: defineTool({ args: z.object({ id: z.coerce.bigint() }), run: ({ id }) => ({ id: id + 2n }) }),
  text: defineTool({ args: z.object({ length: z.int() }), run: ({ length }) => "x".repeat(length) }),
  quiet: defineTool({ args: none, run() {} }),
  decline: failing(new Refusal("余额不足")),
  crash: failing(new Error("the ledger is away")),
  misshapen: defineTool({ args: none, result: z.number(), run: () => "one" }),
  hang: defineTool({ args: none, run: (_args, { signal }) => once(signal, "abort") }),
};

async function serve(options) {
  const server = await serveTools(TOOLS, options);
  onTestFinished(server.close);
  return server;
}

const call = ({ url }, name, args, settings) => bench({ [name]: { kind: "grpc", url, ...settings } }).call(name, args);

test("calls a function with its key and trace", async () => {
  const outcome = await call(await serve(), "payments.refund", { amount: 20 }, { name: "refund" });

  expect(outcome).toEqual({
    ok: true,
    result: { amount: 20, key: "key-1", traceparent: expect.stringMatching(/^00-/) },
  });
});

test("carries large ids, large results and nothing", async () => {
  const server = await serve();

  const { result } = await call(server, "next", parseJson('{"id":9007199254740993}'));

  expect(stringifyJson(result)).toBe('{"id":9007199254740995}');
  expect((await call(server, "text", { length: 5_000_000 })).result).toHaveLength(5_000_000);
  expect(await call(server, "quiet")).toEqual({ ok: true, result: null });
});

test.each([
  ["refund", { amount: -1 }, {}, true, "amount"],
  ["constructor", {}, {}, true, "no tool constructor"],
  ["decline", {}, {}, true, "余额不足"],
  ["crash", {}, {}, false, "the ledger is away"],
  ["misshapen", {}, {}, false, "result is invalid"],
  ["hang", {}, { timeout: "700ms" }, false, "timeout of 700 ms"],
  ["text", { length: 2000 }, { max_bytes: 1000 }, false, "max_bytes of 1000"],
])("tells whether an error of %s is certain", async (name, args, settings, certain, reason) => {
  expect(await call(await serve(), name, args, settings)).toMatchObject({
    certain,
    reason: expect.stringContaining(reason),
  });
});

test("asks for its token, and for one wherever others could reach it", async () => {
  const server = await serve({ token: "secret" });

  expect(await call(server, "quiet")).toMatchObject({
    certain: true,
    reason: expect.stringContaining("UNAUTHENTICATED"),
  });
  expect((await call(server, "quiet", {}, { headers: { Authorization: "Bearer secret" } })).ok).toBe(true);
  await expect(serveTools(TOOLS, { host: "127.0.0.2" })).rejects.toThrow("Set a token");
});

test("knows that nothing left while the server is down, and finds it again", async () => {
  const { url, close } = await serveTools(TOOLS);
  await close();
  const tools = bench({ quiet: { kind: "grpc", url } });
  expect(await tools.call("quiet")).toMatchObject({ code: "tool_unreachable", certain: true, retryable: true });

  await serve({ port: Number(new URL(url).port) });
  await until(async () => (await tools.probe("quiet")).ok);

  expect((await tools.call("quiet")).ok).toBe(true);
});
