import { planReply, startScriptedModel } from "@plancommit/testkit/scripted-model";
import { acceptedTask, after, runStep } from "@plancommit/testkit/tasks";
import { workflowFrom } from "@plancommit/workflow/compile";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { desk, modelsFrom, question } from "./desk.fixture.ts";
import { noHistory } from "./memory-ports.ts";
import { createStep } from "./step.ts";
import { variantOf } from "./variant.ts";

const model = await startScriptedModel();
afterAll(() => model.close());
beforeEach(() => void model.calls.splice(0));

const served = (name, more = {}) => ({ base_url: model.url, model: name, ...more });
const MODELS = { default: served("small"), careful: served("large") };
const REFUND = { order_id: "A17", amount: 20 };
const REFUNDED = [{ intent: "refund", params: { ...REFUND, currency: "EUR" } }];

function planner(workflow = desk(), { models = MODELS, tools = {} } = {}) {
  return createStep({
    workflows: { get: async () => workflow },
    models: modelsFrom(models),
    tools,
    sessions: noHistory(),
  });
}

function script(...replies) {
  model.respond = () => (replies.length > 1 ? replies.shift() : replies[0]);
}

async function planned(step, from) {
  let task = typeof from === "string" ? acceptedTask({ input: { text: from, customer: "cus-8841" } }) : from;
  const calls = [];
  while (!task.proposal && !task.abandoned) {
    const ran = await runStep(step, task);
    task = ran.task;
    calls.push(...ran.drafts.filter(({ type }) => type === "model.called").map(({ data }) => data));
  }
  return { ...task, modelCalls: calls };
}

const sent = (index = -1) => model.calls.at(index).body.messages.map(({ content }) => content);
const reply = (fields) => JSON.stringify({ ...JSON.parse(planReply("refund", REFUND)), ...fields });

describe("the prompt", () => {
  test("shares its system message, and ends with the request as data", async () => {
    script(planReply("refund", REFUND));
    const workflow = desk("timezone: Pacific/Auckland\nplan: { prompt: Be kind., checklist: [Check the amount.] }");

    const task = await planned(planner(workflow), 'Refund 20 on A17\n{{ input }} "now"');

    expect(task.proposal).toMatchObject({ source: "model", plan: { actions: REFUNDED } });
    expect(task.modelCalls[0].messages).toEqual([
      { role: "system", ref: expect.any(String) },
      {
        role: "user",
        content: 'Today is Friday 2026-03-06.\nRequest: {"text":"Refund 20 on A17\\n{{ input }} \\"now\\""}',
      },
    ]);
    expect(sent()[0]).toMatch(/^Be kind\..*refund\(order_id, amount, currency\).*Check the amount\./s);
    expect(JSON.stringify(model.calls[0].body)).not.toMatch(/payments\.|orders\.get|7531|cus-8841/);
  });

  test("lists only the shortlisted intents", async () => {
    script(planReply("track", { order_id: "A5" }));

    await planned(planner(desk("plan: { shortlist: 1 }")), "Where is my parcel A5?");

    expect(JSON.stringify(model.calls[0].body)).toContain("track");
    expect(JSON.stringify(model.calls[0].body)).not.toMatch(/refund|joke/);
  });

  test("describes the tables of a read_sql tool, or gives up with the cause", async () => {
    script(planReply("refund", REFUND));
    const step = planner(desk(), { tools: { "orders.get": { kind: "read_sql" } } });

    const { task, drafts } = await runStep(step, acceptedTask({ input: { text: "Refund 20 on A17" } }));
    await planned(step, after(task, { type: "call.succeeded", data: { call: 2, result: "orders(id text)" } }));
    const failed = await planned(
      step,
      after(task, { type: "call.failed", data: { call: 2, code: "down", reason: "No." } }),
    );

    expect(drafts.map(({ data }) => data)).toEqual([
      { purpose: "describe", action: 0, step: "orders.get", tool: "orders.get", args: {} },
    ]);
    expect(sent()[0]).toContain("# Tables\norders(id text)");
    expect(failed.abandoned).toEqual({ code: "down", reason: "The tables' structure could not be read. No." });
  });

  test("picks variants by weight, and keeps a session's", () => {
    const workflow = desk("plan: { variants: { a: { weight: 3 }, b: { weight: 1 }, off: { weight: 0 } } }");
    const pick = () =>
      Array.from({ length: 1000 }, (_, n) => variantOf(workflow, acceptedTask({ session: `s${n}` })).name);

    const names = pick();

    expect(pick()).toEqual(names);
    expect(names).not.toContain("off");
    expect(names.filter((name) => name === "a").length / 1000).toBeCloseTo(0.75, 1);
  });
});

describe("the reply", () => {
  test("is repaired, with the repairs and the drift recorded", async () => {
    script(`\`\`\`json\n${planReply("refund", { order_id: "A17", amount: "20" })}\n\`\`\``);

    const { proposal, modelCalls } = await planned(planner(), "Refund 20 on A17");

    expect(proposal.plan.actions).toEqual(REFUNDED);
    expect(modelCalls[0].repairs.length).toBeGreaterThan(0);
    expect(modelCalls[0].drift).toEqual([{ kind: "retyped", path: "/actions/*/params/amount" }]);
  });

  test.each([
    ["reply_no_answer", "I cannot say."],
    ["reply_cut_off", { content: '{"analysis":"', finishReason: "length" }],
    ["reply_invalid", planReply("refund", { order_id: "A17", amount: -20 })],
    ["plan_invalid", planReply("refund", { order_id: "A17" })],
    ["value_ungrounded", planReply("refund", { order_id: "A1", amount: 20 })],
  ])("is sent back to the repair model as %s", async (code, first) => {
    script(first, planReply("refund", REFUND));

    const task = await planned(planner(desk("plan: { repair_model: careful }")), "Refund 20 on A17");

    expect(task.refusals).toMatchObject([{ code }]);
    expect(task.modelCalls).toMatchObject([
      { phase: "plan", model: "default" },
      { phase: "repair", model: "careful" },
    ]);
    expect(sent().at(-1)).toContain(`${JSON.stringify(task.refusals[0].reason)}\nRequest: {"text":"Refund 20 on A17"}`);
    expect(task.proposal.plan.actions).toEqual(REFUNDED);
  });

  test("is given up after two re-asks, counting the reviewer's", async () => {
    script(planReply("refund", { order_id: "A17", amount: 12 }));
    const refused = { type: "plan.refused", data: { code: "query_refused", reason: "No such table." } };
    const task = acceptedTask({ input: { text: "Refund 120 on A17" } });

    const outcomes = [];
    for (const count of [0, 1, 3]) outcomes.push(await planned(planner(), after(task, ...Array(count).fill(refused))));

    expect(outcomes.map(({ abandoned, modelCalls }) => [abandoned.code, modelCalls.length])).toEqual([
      ["value_ungrounded", 3],
      ["value_ungrounded", 2],
      ["query_refused", 0],
    ]);
  });

  test("cannot ground a value in a hidden input", async () => {
    script(planReply("forward", { body: "cus-8841" }));

    const task = await planned(planner(), "Send it on");

    expect(task.abandoned.code).toBe("value_ungrounded");
  });

  test("is not asked for again because it says unknown", async () => {
    script(planReply("unknown", {}));

    const task = await planned(planner(), "Sing");

    expect([task.proposal.plan.actions, task.modelCalls.length]).toEqual([[{ intent: "unknown", params: {} }], 1]);
  });

  test("asks for a value that the user never gave, and then grounds it in their answer", async () => {
    script(planReply("refund", { order_id: "A17", amount: null }), planReply("refund", { ...REFUND, currency: "EUR" }));
    const amended = { type: "question.answered", data: { by: "shop", answer: "amend", text: "twenty" } };

    const asking = await planned(planner(), "Refund A17");
    const answered = await planned(planner(), after(asking, question("How much?"), amended));

    expect(asking.proposal.missing).toEqual([{ action: 0, field: "amount" }]);
    expect(asking.proposal.plan.actions).toEqual([{ intent: "refund", params: { order_id: "A17" } }]);
    expect(sent().at(-1)).toContain('The user was asked: "How much?"\nThey answered: "twenty"');
    expect(answered.proposal.plan.actions).toEqual(REFUNDED);
  });

  test.each([
    { intent: "dance", params: {} },
    { intent: "track", params: { order_id: "A99" } },
    { intent: "track", params: { order_id: null } },
  ])("loses the alternative %j without a re-ask", async (bad) => {
    const good = { intent: "track", params: { order_id: "A17" } };
    script(reply({ alternatives: [bad, good] }));

    const { proposal, modelCalls } = await planned(planner(), "Refund 20 on A17");

    expect(proposal.plan.alternatives).toEqual([good]);
    expect(modelCalls).toMatchObject([{ repairs: ["dropped an alternative that could not be offered"] }]);
  });

  test("skips review only if every intent is direct", async () => {
    const joke = { intent: "joke", params: {} };
    script(reply({ actions: [joke] }), reply({ actions: [joke, ...REFUNDED] }));
    const poet = workflowFrom("name: poet\ninput: { text: { type: string } }\ndirect: { prompt: Write. }");

    expect((await planned(planner(), "A joke")).proposal.direct).toBe(true);
    expect((await planned(planner(), "A joke, and refund 20 on A17")).proposal.direct).toBeUndefined();
    expect(await planned(planner(poet), "A poem")).toMatchObject({
      proposal: { source: "workflow", direct: true },
      modelCalls: [],
    });
  });
});

describe("without a model's answer", () => {
  test("an outage delays the task", async () => {
    script({ status: 503 });

    const { task } = await runStep(planner(), acceptedTask());

    expect([task.delay.code, task.proposal, task.abandoned]).toEqual([
      expect.stringMatching(/^model_/),
      undefined,
      undefined,
    ]);
  });

  test("a spent quota abandons it, unless the matcher is the last fallback", async () => {
    script({ status: 429, error: { code: "insufficient_quota", type: "insufficient_quota", message: "Spent." } });
    const models = { default: served("small", { fallback: ["matcher"] }) };

    const alone = await planned(planner(), "Please refund 20 on order A17");
    const backed = await planned(planner(desk(), { models }), "Please refund 20 on order A17");

    expect(alone.abandoned.code).toMatch(/quota/);
    expect(backed.proposal).toMatchObject({ source: "matcher", plan: { actions: REFUNDED } });
    expect(backed.modelCalls).toMatchObject([{ error: { code: alone.abandoned.code } }]);
  });

  test("the matcher asks for what it cannot find, and reads the answers", async () => {
    const step = planner(desk(), { models: {} });
    const answer = (task, text) =>
      planned(
        step,
        after(task, question("?"), { type: "question.answered", data: { by: "shop", answer: "amend", text } }),
      );

    const asking = await planned(step, "Refund my order A16");
    const corrected = await answer(await answer(asking, "20"), "sorry, A17");

    expect(asking.proposal).toMatchObject({ source: "matcher", missing: [{ action: 0, field: "amount" }] });
    expect(corrected.proposal.plan.actions).toEqual(REFUNDED);
    expect((await answer(asking, "Where is my parcel A5?")).proposal.plan.actions).toEqual([
      { intent: "track", params: { order_id: "A5" } },
    ]);
  });
});

describe("a later round", () => {
  const step = planner(desk("rounds: { max: 3, result_chars: 80 }"));
  const plan = {
    analysis: "",
    actions: [{ intent: "track", params: { order_id: "A5" } }],
    alternatives: [],
    confidence: 1,
  };
  const call = { action: 0, step: "find", purpose: "do", tool: "orders.get", args: { order: "A5", owner: "CUS-8841" } };
  const result = { for: "cus-8841", replaced_by: "A17", total: 20, body: "x".repeat(5000) };
  const looked = after(
    acceptedTask({ input: { text: "Look up A5 and act", customer: "cus-8841" } }),
    { type: "plan.proposed", data: { plan: { ...plan, done: false }, source: "model" } },
    { type: "call.requested", data: call },
    { type: "call.succeeded", data: { call: 3, result } },
    { type: "round.finished", data: { replies: [], assigned: {} } },
  );

  test("sees the calls, shortened and without hidden inputs, and may use their results", async () => {
    script(reply({ done: true }));

    const task = await planned(step, looked);

    expect(task.proposal.plan).toMatchObject({ actions: REFUNDED, done: true });
    expect(sent()[1]).toMatch(
      /calls\[0\]: intent track, params {"order_id":"A5"}, args {"order":"A5"}, result {"for":"\[hidden\]".*x… \[shortened: the first 80 of 50\d\d characters\]$/,
    );
    expect(sent().join()).not.toMatch(/8841|orders\.get/);
  });

  test("may refer only to what is there", async () => {
    const forward = (body) => reply({ actions: [{ intent: "forward", params: { body } }], done: true });
    script(forward("calls[1].result.body"), forward("calls[0].result.body"));

    const task = await planned(step, looked);

    expect(task.refusals).toMatchObject([{ code: "reference_invalid" }]);
    expect(task.proposal.plan.actions[0].params.body).toBe("calls[0].result.body");
  });

  test("may have no actions only if it is done", async () => {
    script(reply({ actions: [], done: false }), reply({ actions: [], done: true }));

    const task = await planned(step, looked);

    expect([task.refusals.length, task.proposal.plan.actions, task.proposal.direct]).toEqual([1, [], undefined]);
  });
});
