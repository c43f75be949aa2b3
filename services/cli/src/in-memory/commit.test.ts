import { ExactNumber } from "@plancommit/task";
import { writeProject } from "@plancommit/testkit/stack";
import { describe, expect, test } from "vitest";
import { plan, planOf, ToolFailure, testProject } from "../testing.ts";

const tool = (name, effect) => `  ${name}: { kind: http, url: "\${SHOP}/${name}", effect: ${effect} }`;
const dir = await writeProject({
  "plancommit.yaml": `
models: { default: { base_url: "http://model.invalid/v1", model: m } }
tools:
${tool("list", "read")}
${tool("stock", "read")}
${tool("hold", "reversible")}
${tool("release", "reversible")}
${tool("ship", "reversible")}
${tool("mail", "irreversible")}
`,
  "workflows/shop.yaml": `
name: shop
input: { text: { type: string }, customer: { type: string, hidden: true, default: cus-4711 } }
session: { variables: { address: { type: string, minLength: 3 } } }
intents:
  order:
    steps:
      - { id: cart, tool: list }
      - { id: stock, tool: stock }
      - id: holds
        each: steps.cart.items
        when: item.count > 0
        tool: hold
        args: { sku: item.sku }
        undo: { tool: release, args: { hold: steps.holds.id } }
      - { id: skipped, when: "false", tool: ship }
      - { id: ship, tool: ship, args: { holds: "steps.holds.map(h, h.id)" } }
    reply: "Shipped {{ steps.ship.parcel }}."
  fetch:
    steps: [{ id: cart, tool: list }]
    output: { cart: steps.cart }
  move:
    params: { address: { type: string } }
    set: { address: params.address }
    reply: "Moved to {{ session.address }}."
  resend:
    steps: [{ id: ship, tool: ship, args: { to: session.address } }]
    reply: Sent.
  apologise:
    steps:
      - { id: draft, prompt: Write an apology., checks: { banned: [guarantee] } }
      - { id: send, tool: mail, args: { body: steps.draft } }
  report:
    steps:
      - { id: cart, tool: list }
      - { id: summary, prompt: "Sum up {{ steps.cart | json }}" }
      - { id: send, tool: mail, args: { body: steps.summary } }
  bill:
    rules: [{ when: "true", then: approve }]
    steps:
      - { id: parcel, tool: ship }
      - { id: words, prompt: "Announce {{ steps.parcel | json }}" }
      - { id: send, tool: mail, args: { body: steps.words } }
  draft:
    steps: [{ id: cart, tool: list }, { id: words, prompt: "Sum up {{ steps.cart | json }}" }]
    set: { address: steps.words }
  post:
    steps: [{ id: send, tool: mail, args: { body: session.address } }]
  poem: { direct: true, reply: { prompt: Write a poem. } }
`,
  "workflows/agent.yaml": `
name: agent
input: { text: { type: string } }
rounds: { max: 3 }
intents:
  look: { steps: [{ id: cart, tool: list }] }
  hold:
    params: { sku: { type: string } }
    steps: [{ id: hold, tool: hold, args: { sku: params.sku }, undo: { tool: release, args: { hold: steps.hold.id } } }]
    reply: Held.
  ship:
    params: { items: { type: string, reference: true } }
    steps: [{ id: ship, tool: ship, args: { items: params.items } }]
    reply: Shipped.
`,
});

const BIG = new ExactNumber("9007199254740993");
const cart = {
  items: [
    { sku: BIG, count: 1 },
    { sku: "none", count: 0 },
    { sku: "b", count: 2 },
  ],
};
const fails = (error) => () => Promise.reject(error);

async function open(tools) {
  const usual = { list: () => cart, hold: ({ sku }) => ({ id: `h-${sku}` }), ship: () => ({ parcel: "P1" }) };
  const project = await testProject({ dir, tools: { ...usual, stock() {}, release() {}, mail() {}, ...tools } });
  return (replies, { workflow = "shop", ...rest } = {}) =>
    project.submit(workflow, { text: "hello" }, { replies, ...rest });
}

const effects = ({ calls }) =>
  calls.filter(({ tool }) => tool !== "list" && tool !== "stock").map(({ tool, args }) => [tool, args]);

describe("steps", () => {
  test("run in order, for each item, on earlier results", async () => {
    const task = await (await open())([plan("order")]);

    expect(effects(task)).toStrictEqual([
      ["hold", { sku: BIG }],
      ["hold", { sku: "b" }],
      ["ship", { holds: ["h-9007199254740993", "h-b"] }],
    ]);
    expect(task.output).toBe("Shipped P1.");
  });

  test("read side by side", async () => {
    const { events } = await (await open())([plan("order")]);

    expect(events.map(({ type }) => type).slice(4, 8)).toStrictEqual([
      "call.requested",
      "call.requested",
      "call.succeeded",
      "call.succeeded",
    ]);
  });

  test("show a reviewer what is not known yet", async () => {
    const { review } = await (await open())([plan("order", {}, { confidence: 0.1 })]);

    expect(review.calls[2]).toMatchObject({
      tool: "hold",
      each: "steps.cart.items",
      when: "item.count > 0",
      args: {},
      pending: { sku: "item.sku" },
    });
  });

  test("are undone in reverse when a later one fails for certain", async () => {
    const task = await (await open({ ship: fails(new Error("closed")) }))([plan("order")]);

    expect(effects(task).slice(2)).toStrictEqual([
      ["release", { hold: "h-b" }],
      ["release", { hold: "h-9007199254740993" }],
    ]);
    expect([task.status, task.reason]).toStrictEqual(["failed", "Step ship failed: Error: closed. No effect remains."]);
  });

  test("are not undone while a later one is in doubt, and a failed undo is owned up to", async () => {
    const release = ({ hold }) => (hold === "h-b" ? Promise.reject(new Error("gone")) : {});
    const doubted = await (await open({ ship: fails(new ToolFailure("no_answer")), release }))([plan("order")]);

    const failed = await doubted.resolve({ outcome: "fail" });

    expect([doubted.status, effects(doubted).length, failed.status]).toStrictEqual(["in_doubt", 2, "failed"]);
    expect(failed.reason).toContain("These effects remain: hold (action 1, step holds).");
  });
});

describe("a reply", () => {
  test("that cannot be written does not hide the effects", async () => {
    const task = await (await open({ ship: () => ({}) }))([plan("order")]);

    expect([task.status, task.codes, effects(task).length]).toStrictEqual(["committed", ["reply_failed"], 3]);
  });

  test("carries a result by value, past the model", async () => {
    const task = await (await open())([plan("fetch")]);

    expect([task.output, task.prompts.length]).toStrictEqual([{ cart }, 1]);
  });

  test("of a direct intent is not reviewed", async () => {
    const task = await (await open())([plan("poem"), "Roses are red."]);

    expect([task.output, task.events.some(({ type }) => type === "plan.reviewed")]).toStrictEqual([
      "Roses are red.",
      false,
    ]);
  });
});

describe("a session's variables", () => {
  const move = (address) => ({ intent: "move", params: { address } });

  test("reach the plan's later actions, and later tasks", async () => {
    const submit = await open();

    const first = await submit([planOf([move("1 Elm St"), { intent: "resend", params: {} }])], { session: "s" });
    const second = await submit([plan("resend")], { session: "s" });

    expect(first.output).toBe("Moved to 1 Elm St.\nSent.");
    expect([...effects(first), ...effects(second)]).toStrictEqual(Array(2).fill(["ship", { to: "1 Elm St" }]));
  });

  test("are never set to what their schema forbids, and nothing runs on such a value", async () => {
    const task = await (await open())([planOf([move("x"), { intent: "resend", params: {} }])], { session: "s" });

    expect([task.status, task.codes, task.calls]).toStrictEqual(["awaiting_review", ["variables_invalid"], []]);
  });
});

describe("a model's text", () => {
  test("is drafted and checked before review, and the approved words are sent", async () => {
    const waiting = await (await open())([plan("apologise"), "We guarantee it.", "We are sorry.", "Never asked for."]);

    const sent = await waiting.approve();

    expect([waiting.review.calls[0].args, effects(sent)]).toStrictEqual([
      { body: "We are sorry." },
      [["mail", { body: "We are sorry." }]],
    ]);
  });

  test("between steps is reviewed when it is known", async () => {
    const first = await (await open())([plan("report"), "A few things."]);

    const second = await first.approve();
    const sent = await second.approve();

    expect([first.review.calls[1].pending, second.review.calls[1].args]).toStrictEqual([
      { body: "steps.summary" },
      { body: "A few things." },
    ]);
    expect([effects(second), sent.calls.map(({ tool }) => tool)]).toStrictEqual([[], ["list", "mail"]]);
  });
});

describe("a model's text after an effect", () => {
  test("goes to a reviewer, who cannot change the plan, so that nothing runs twice", async () => {
    const asked = await (await open())([plan("bill", {}, { confidence: 0.7 }), "It is on its way."]);

    const waiting = await asked.answer({ answer: "confirm" });

    expect([waiting.status, effects(waiting).length]).toStrictEqual(["awaiting_review", 1]);
    await expect(waiting.edit(plan("bill").actions)).rejects.toMatchObject({ code: "too_late" });
  });

  test("is reviewed also when it comes by way of a variable", async () => {
    const actions = ["draft", "post"].map((intent) => ({ intent, params: {} }));
    const first = await (await open())([planOf(actions), "A few things."], { session: "s" });

    const second = await first.approve();

    expect([second.status, second.review.calls[1].args]).toStrictEqual(["awaiting_review", { body: "A few things." }]);
  });

  test("is written without a hidden input that a tool has echoed", async () => {
    const task = await (await open({ ship: () => ({ to: "cus-4711" }) }))([plan("bill"), "It is on its way."]);

    expect([task.status, task.prompts[1].at(-1).content]).toStrictEqual([
      "committed",
      expect.stringContaining('{"to":"[hidden]"}'),
    ]);
  });
});

describe("rounds", () => {
  const more = (intent, params) => plan(intent, params, { done: false });
  const ship = plan("ship", { items: "calls[0].result.items" }, { done: true });
  const agent = { workflow: "agent" };

  test("pass a result on by reference", async () => {
    const task = await (await open())([more("look"), ship], agent);

    expect([task.output, effects(task)]).toStrictEqual(["Shipped.", [["ship", { items: cart.items }]]]);
  });

  test("go to a person on a repeated effect, or at the bound", async () => {
    const submit = await open();

    const tasks = [await submit([more("hold", { sku: "a" })], agent), await submit([more("look")], agent)];

    expect(tasks.map(({ codes, calls }) => [codes, calls.length])).toStrictEqual([
      [["repeated_effect"], 1],
      [["rounds_exhausted"], 2],
    ]);
  });

  test("undo an earlier round when a later one fails", async () => {
    const task = await (await open({ ship: fails(new Error("closed")) }))(
      [more("look"), more("hold", { sku: "a" }), ship],
      agent,
    );

    expect([task.status, effects(task).at(-1)]).toStrictEqual(["failed", ["release", { hold: "h-a" }]]);
  });
});
