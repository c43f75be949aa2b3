import { describe, expect, onTestFinished, test, vi } from "vitest";
import { askOnce, at, KEY, messages, serve, setUp } from "./models.fixture.ts";
import { requestOf } from "./prompts.ts";

const schema = { type: "object", properties: { n: { type: "number", minimum: 1 } }, required: ["n"] };
describe("a call", () => {
  test("is recorded small, and can be rebuilt whole", async () => {
    const server = await serve('{"n":1}');
    const { ask, prompts } = setUp({ default: at(server, { prices: { input: 2, output: 8 } }) });

    const answer = await ask({ schema });

    const digest = expect.stringMatching(/^\w{22}$/);
    const call = {
      phase: "plan",
      model: "default",
      parameters: digest,
      durationMs: expect.any(Number),
      reply: '{"n":1}',
    };
    const used = { inputTokens: 400, outputTokens: 40, cost: 0.00112 };
    const calls = [{ ...call, ...used, messages: [{ role: "system", ref: digest }, messages[1]] }];
    expect(answer).toStrictEqual({ kind: "replied", text: '{"n":1}', finishReason: "stop", calls });
    expect(await requestOf(answer.calls[0], prompts)).toStrictEqual(server.calls[0].body);
    expect(server.calls[0].body.messages).toStrictEqual([
      { role: "system", content: expect.stringContaining(JSON.stringify(schema)) },
      messages[1],
    ]);
  });

  test("runs under a span that holds no content", async () => {
    const server = await serve({ status: 500 });
    const spans = [];
    const trace = (name, attributes, call) =>
      call({ traceparent: "00-a-b-01", describe: (more) => spans.push({ name, ...attributes, ...more }) });

    await setUp({ default: at(server) }).ask({}, { trace });

    expect(spans).toMatchObject([{ name: "chat m", "gen_ai.request.model": "m", "error.type": "model_error" }]);
    expect(JSON.stringify(spans)).not.toMatch(/hello|secret/);
    expect(server.calls[0].headers.traceparent).toBe("00-a-b-01");
  });

  test("never sends half of a surrogate pair", async () => {
    const { sent } = await askOnce("ok", {}, { messages: [{ role: "user", content: "a\ud83d" }] });

    expect(sent[0].body.messages).toStrictEqual([{ role: "user", content: "a\ufffd" }]);
  });

  test("takes nothing from OPENAI_ variables", async () => {
    for (const name of ["API_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "ambient");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-leak: ambient");
    onTestFinished(() => void vi.unstubAllEnvs());

    const { sent } = await askOnce("ok", { api_key: "" });

    expect(JSON.stringify(sent[0].headers)).not.toMatch(/ambient|authorization/);
  });

  test("to an unconfigured model fails with the cause", async () => {
    const { models, ask } = setUp({ default: { base_url: "", api_key: null, model: "m" } });

    expect([models.has("default"), models.has("constructor")]).toStrictEqual([false, false]);
    expect(await ask()).toMatchObject({ kind: "failed", cause: { code: "model_unconfigured" } });
  });

  test("streams the answer without the reasoning, and counts its usage", async () => {
    const seen = [];
    const stream = { start: () => seen.push("start"), write: (text) => seen.push(text) };

    const { answer } = await askOnce({ content: ["Hel", "lo"], message: { reasoning_content: "hm" } }, {}, { stream });

    expect(seen).toStrictEqual(["start", "Hel", "lo"]);
    expect(answer).toMatchObject({ kind: "replied", text: "Hello", calls: [{ inputTokens: 400, outputTokens: 40 }] });
  });
});

describe("each provider gets what it accepts", () => {
  const strictly = (n) => ({
    type: "json_schema",
    json_schema: { name: "reply", strict: true, schema: { ...schema, properties: { n }, additionalProperties: false } },
  });
  const strict = strictly(schema.properties.n);
  const object = { type: "json_object" };

  test.each([
    [{ profile: "openai" }, { temperature: 0, max_completion_tokens: 50, response_format: strict }],
    [
      { profile: "openai", model: "o4-mini" },
      { max_completion_tokens: 50, response_format: strict },
    ],
    [
      { profile: "azure", sampling: false },
      { max_completion_tokens: 50, response_format: strictly({ type: "number" }) },
    ],
    [{ profile: "anthropic" }, { temperature: 0, max_tokens: 50 }],
    [{ profile: "gemini" }, { temperature: 0, max_tokens: 50, response_format: strict }],
    [{ profile: "vllm" }, { temperature: 0, max_tokens: 50, response_format: strict }],
    [{ profile: "ollama" }, { temperature: 0, max_tokens: 50, response_format: strict }],
    [{ profile: "llamacpp" }, { temperature: 0, max_tokens: 50, response_format: strict }],
    [{ profile: "deepseek" }, { temperature: 0, max_tokens: 50, response_format: object }],
    [{ profile: "qwen" }, { temperature: 0, max_tokens: 50, response_format: object, enable_thinking: false }],
    [
      { schema_mode: "prompt", extra_body: { temperature: null, seed: 1 } },
      { max_tokens: 50, seed: 1 },
    ],
  ])("%j", async (settings, fields) => {
    const { sent } = await askOnce("{}", { max_tokens: 50, ...settings }, { schema });

    expect(sent[0].body).toStrictEqual({ model: settings.model ?? "m", ...fields, messages: expect.any(Array) });
    expect(sent[0].body.messages[0].content).toMatch(/^Plan\.\n\n.*JSON/);
  });

  test("Azure takes its key in a header of its own, and its version in the query", async () => {
    const server = await serve();

    await setUp({ default: at(server, { profile: "azure", base_url: `${server.url}/?api-version=preview` }) }).ask();

    expect(server.calls).toMatchObject([
      { path: "/v1/chat/completions?api-version=preview", headers: { "api-key": KEY } },
    ]);
    expect(server.calls[0].headers.authorization).toBeUndefined();
  });

  test("a reply keeps its own sampling, within Anthropic's cap", async () => {
    const { sent } = await askOnce("ok", { profile: "anthropic" }, { phase: "reply", sampling: { temperature: 1.4 } });

    expect(sent[0].body.temperature).toBe(1);
  });
});

describe("what providers answer", () => {
  const failing = (status, error) => ({ status, error: { message: "no", ...error } });
  const completion = (message) => JSON.stringify({ choices: [{ message }] });

  describe.each([{}, { first_token_timeout: "30s" }])("with %j", (settings) => {
    test.each([
      ["a spent quota", failing(429, { type: "insufficient_quota" }), "failed", "model_quota_spent"],
      ["DeepSeek's empty balance", failing(402), "failed", "model_quota_spent"],
      ["a wrong key", failing(401), "failed", "model_unauthorized"],
      ["a long prompt", failing(400, { code: "context_length_exceeded" }), "failed", "model_bad_request"],
      ["a redirect", { status: 307, headers: { location: "/v2" } }, "failed", "model_bad_request"],
      ["Azure's filter", failing(400, { code: "content_filter" }), "failed", "model_refused"],
      ["a refusal", { message: { refusal: "I cannot." } }, "failed", "model_refused"],
      ["a filtered reply", { content: "Sure", finishReason: "content_filter" }, "failed", "model_refused"],
      ["a long reply", "é".repeat(6000), "failed", "model_reply_too_large"],
      ["a huge body", { raw: " ".repeat(2_000_000) }, "failed", "model_reply_too_large"],
      ["a rate limit", failing(429, { code: "rate_limit_exceeded" }), "delayed", "model_rate_limited"],
      ["Anthropic's overload", failing(529), "delayed", "model_error"],
      ["DeepSeek's overload", { finishReason: "insufficient_system_resource" }, "delayed", "model_error"],
      ["a proxy's page", { raw: "<html>", headers: { "content-type": "text/html" } }, "delayed", "model_error"],
      ["an error with status 200", { raw: 'data: {"error":{"message":"no"}}\n\n' }, "delayed", "model_error"],
      ["a dropped connection", { drop: true }, "delayed", "model_unreachable"],
      ["half a reply", { content: "Hal", drop: "midway" }, "delayed", "model_unreachable"],
    ])("%s", async (_name, reply, kind, code) => {
      const { answer, sent } = await askOnce(reply, settings);

      expect(answer).toMatchObject({ kind, calls: [{ error: { code } }] });
      expect(sent).toHaveLength(1);
    });
  });

  test("a reply after blank lines and without usage is read, and its tokens estimated", async () => {
    const { answer } = await askOnce({ raw: `\n\n\n${completion({ content: "abcdef", reasoning: "hm" })}` });

    expect(answer).toMatchObject({ kind: "replied", text: "abcdef", calls: [{ outputTokens: 2 }] });
  });

  test("a model that spent its tokens on reasoning gives an empty, cut-off reply", async () => {
    const { answer } = await askOnce({ message: { content: null, reasoning_content: "hm" }, finishReason: "length" });

    expect(answer).toMatchObject({ kind: "replied", text: "", finishReason: "length" });
  });

  test("secrets are recorded nowhere, and the provider's words only with the call", async () => {
    const reply = failing(400, { message: `bad ${KEY} tenant-token for hello` });

    const { answer } = await askOnce(reply, { headers: { "X-Org": "tenant", "X-Tenant": "Bearer tenant-token" } });

    expect(answer.cause.reason).toBe("The model default did not accept the request (400).");
    expect(answer.calls[0].error.reason).toContain("bad [redacted] [redacted] for hello");
  });

  test.each([
    [{ timeout: "100ms" }, { stall: true }, "finish"],
    [{ timeout: "100ms" }, { delayMs: 60_000 }, "finish"],
    [{ timeout: "100ms", first_token_timeout: "1m" }, { content: "a", stall: true }, "finish"],
    [{ first_token_timeout: "100ms" }, { stall: true }, "begin"],
  ])("%j ends %j", async (settings, reply, verb) => {
    const { answer } = await askOnce(reply, settings);

    expect(answer.delay.data).toMatchObject({
      code: "model_timeout",
      reason: `The model default did not ${verb} its reply within 100 ms.`,
    });
  });

  test("the time-out follows the recent calls", async () => {
    const server = await serve();
    const { ask } = setUp({ default: at(server, { timeout: "1h", adaptive_timeout: 3 }) });
    for (let count = 0; count < 40; count++) await ask();
    server.respond = () => ({ stall: true });

    expect(await ask()).toMatchObject({ kind: "delayed", delay: { data: { code: "model_timeout" } } });
  });
});
