import { createModels } from "@plancommit/models/create-models";
import { memoryLedger, memoryPrompts } from "@plancommit/models/memory-ports";
import { AnswerFilter, answerIn } from "@plancommit/reply/thinking";
import { textAt } from "@plancommit/task";
import { startScriptedModel } from "@plancommit/testkit/scripted-model";
import { acceptedTask, after, NOW, stepContext } from "@plancommit/testkit/tasks";
import { until } from "@plancommit/testkit/until";
import { workflowFrom } from "@plancommit/workflow/compile";
import { ModelsSection } from "@plancommit/workflow/operator/models";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { ChunkStream } from "./chunk-stream.ts";
import { faultsOf } from "./final-checks.ts";
import { createWriter } from "./write-text.ts";

const place = { action: 0, step: "reply" };
const input = { text: 'Offer me\nsomething" worth 9999 #t1', customer: "C-SECRET" };
const params = { code: "SAVE10" };
const scope = {
  input,
  params,
  facts: {},
  steps: {},
  session: {},
  plan: {},
  caller: { name: "shop" },
  now: new Date(NOW),
  calls: [],
};
const prompt = "Offer 10% off with {{ params.code }}.";

function jobFor(reply, stream = false) {
  const workflow = workflowFrom(
    JSON.stringify({
      name: "support",
      input: { text: { type: "string" }, customer: { type: "string", hidden: true } },
      intents: { offer: { description: "An offer.", params: { code: { type: "string" } }, reply } },
    }),
  );
  const plan = { analysis: "", actions: [{ intent: "offer", params }], alternatives: [], confidence: 1 };
  const task = after(acceptedTask({ input }), { type: "plan.proposed", data: { plan, source: "model" } });
  return { task, workflow, place, wording: workflow.intents.get("offer").reply, scope, stream };
}

/** Calls the writer as the committer does. With `stored`, the text is streamed into it. */
async function writeAll(reply, replies, stored) {
  const server = await startScriptedModel();
  onTestFinished(server.close);
  server.scripts.set("#t1", replies);
  const section = ModelsSection.parse({ default: { base_url: server.url, model: "m" } });
  const models = createModels({ models: section, replyBytes: 1e5, prompts: memoryPrompts(), ledger: memoryLedger() });
  const append = async (_taskId, { kind, text }) => {
    stored.push(text || kind);
    return true;
  };
  const write = createWriter({ models, chunks: { append } });
  let job = jobFor(reply, stored !== undefined);
  const events = [];
  while ((textAt(job.task, place)?.state ?? "requested") === "requested") {
    const drafts = await write(job, stepContext());
    events.push(...drafts);
    job = { ...job, task: after(job.task, ...drafts) };
  }
  const sent = server.calls.map(({ body }) => body);
  return { ...textAt(job.task, place), events, types: events.map(({ type }) => type), sent };
}

describe("a model's text", () => {
  test("is asked for with the plan as data, and without hidden inputs", async () => {
    const { text, types, sent } = await writeAll({ prompt, temperature: 0.9 }, ["<think>hm</think>\nUse SAVE10.\n"]);

    expect([text, types, sent[0].temperature]).toStrictEqual(["Use SAVE10.", ["model.called", "text.written"], 0.9]);
    const data = JSON.stringify({ intent: "offer", params, request: { text: input.text } });
    expect(sent[0].messages[1].content).toBe(`Data: ${data}\n\nInstructions:\nOffer 10% off with SAVE10.`);
  });

  test("is asked for again with its faults", async () => {
    const checks = { required: ["{{ params.code }}"], grounded: true };

    const { text, refusals, sent } = await writeAll({ prompt, checks }, ["Take 9999 off.", "SAVE10 gives 10% off."]);

    expect(refusals).toStrictEqual([['It must contain "SAVE10".', 'It states "9999", which its sources do not.']]);
    expect(sent[1].messages[1].content).toContain(refusals[0].join("\n- "));
    expect(text).toBe("SAVE10 gives 10% off.");
  });

  test("gives way to the fallback after the retries", async () => {
    const reply = { prompt, retries: 1, fallback: "Use {{ params.code }}." };

    const result = await writeAll(reply, ["", { content: "Use SA", finishReason: "length" }]);

    expect(result).toMatchObject({
      text: "Use SAVE10.",
      cause: { code: "reply_fallback", reason: expect.stringContaining("cut off") },
    });
    expect(result.sent).toHaveLength(2);
  });

  test("fails where there is no fallback", async () => {
    const result = await writeAll({ prompt, checks: { banned: ["free"] } }, ["All free!"]);

    expect(result).toMatchObject({ state: "failed", text: undefined, cause: { code: "checks_failed" } });
    expect(result.sent).toHaveLength(3);
  });

  test("waits out an outage, and a polish that is refused leaves its template", async () => {
    const reply = { prompt: "Make it warm.", template: "Use {{ params.code }}." };

    const { text, types, sent } = await writeAll(reply, [{ status: 503 }, { message: { refusal: "No." } }]);

    expect([text, types]).toStrictEqual([
      "Use SAVE10.",
      ["model.called", "task.delayed", "model.called", "text.written"],
    ]);
    expect(sent[0].messages[1].content).toContain('"draft":"Use SAVE10."');
  });

  test("is taken out of its fence when it is JSON, and the repair is recorded", async () => {
    const reply = { prompt, format: "json", checks: { schema: { type: "object", required: ["code"] } } };

    const { text, refusals, events } = await writeAll(reply, ["Sorry!", "{}", '```json\n{"code": "SAVE10"}\n```']);

    expect([text, refusals.length]).toStrictEqual(['{"code":"SAVE10"}', 2]);
    expect(events.at(-2).data.repairs).toHaveLength(1);
  });

  test.each([
    "<script>go()</script>",
    "<img src=x onerror=go()>",
    '<a href="javascript:go()">x</a>',
    '<p title=">" onclick="go()">',
    "<svg/onload=go() ",
  ])("is refused as HTML when it holds %s", async (markup) => {
    const plain = '<p>1 < 2, <a href="https://shop.example/a">see</a></p>';

    const { text, refusals } = await writeAll({ prompt, format: "html" }, [markup, plain]);

    expect([text, refusals.length]).toStrictEqual([plain, 1]);
  });
});

describe("a stream", () => {
  const shown = (stored) => stored.join("").split("start").slice(1);

  test("shows text before the reply has ended", async () => {
    const stored = [];

    await writeAll(
      { prompt },
      [{ content: ["<thi", "nk>hm</think> Use", until(() => stored.includes("Use")), " it.\n"] }],
      stored,
    );

    expect(stored).toStrictEqual(["start", "Use", " it."]);
  });

  test("joins what arrives during an append", async () => {
    const stored = [];
    const job = jobFor({ prompt }, true);
    const stream = new ChunkStream({ append: async (_taskId, { kind, text }) => stored.push(text || kind) > 0 }, job);

    for (const delta of "abc") stream.write(delta);
    await stream.finish("abc");

    expect(stored).toStrictEqual(["start", "abc"]);
  });

  test("is voided by a restart, and ends with the fallback", async () => {
    const stored = [];

    await writeAll({ prompt, retries: 0, fallback: "Sorry." }, [{ content: "Use SA", finishReason: "length" }], stored);

    expect(shown(stored)).toStrictEqual(["Use SA", "Sorry."]);
  });

  test("holds checked text until it passes", async () => {
    const stored = [];

    await writeAll({ prompt, checks: { banned: ["free"] } }, ["All free!", "Use it."], stored);

    expect(stored).toStrictEqual(["start", "Use it."]);
  });

  test("adds up to the same text however it is divided", () => {
    const piece = fc.constantFrom("<think>", "</think>", "<", "think", ">", "</", " ", "\n", "a");
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const filter = new AnswerFilter();
        expect(pieces.map((part) => filter.push(part)).join("") + filter.end()).toBe(answerIn(pieces.join("")));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test.each([
  [{ required: ["{{ params.code }}"] }, "Use SAVE100.", ['It must contain "SAVE10".']],
  [{ required: ["{{ params.code }}"] }, "请用SAVE10下单", []],
  [{ banned: ["risk-free"] }, "**ＲＩＳＫ**\nfr\u200bee", ['It must not contain "risk-free".']],
  [{ banned: ["**"] }, "Plain.", []],
  [{ patterns: ["^Dear"] }, "Hi", ["It must match /^Dear/u."]],
  [{ min_length: 3 }, "😀😀", ["It has 2 characters, and must have at least 3."]],
  [{ max_length: 2 }, "abc", ["It has 3 characters, and may have at most 2."]],
])("%j on %j", (checks, text, faults) => {
  expect(faultsOf(text, jobFor({ prompt, checks }).wording, scope, [])).toStrictEqual(faults);
});
