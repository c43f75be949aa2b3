import { plan, testProject } from "plancommit/testing";
import { expect, onTestFinished, test } from "vitest";
import { startScriptedModel } from "../../libs/testkit/src/scripted-model.ts";
import { startStack } from "../../libs/testkit/src/stack.ts";
import { serveBackend } from "./backend.ts";

const dir = import.meta.dirname;
const lookUp = (intent) => plan(intent, {}, { done: false });
const act = (intent, params) => plan(intent, params, { done: true });

const KETTLE = { id: "A17", item: "kettle", state: "open" };
const tools = {
  "todos.list": () => [{ id: "T7", title: "buy milk" }],
  "todos.add": ({ title }) => ({ id: "T8", title }),
  "todos.finish": ({ id }) => ({ id, title: "buy milk" }),
  "orders.list": () => [KETTLE],
  "orders.get": ({ id }) => (id === KETTLE.id ? KETTLE : null),
  "orders.redirect": ({ address }) => ({ ...KETTLE, address }),
  "orders.cancel": () => ({ ...KETTLE, state: "cancelled" }),
};

async function startChat() {
  const project = await testProject({ dir, tools });
  return (text, ...replies) => project.submit("assistant", { text }, { session: "chat", submitter: "ann", replies });
}

test("it looks a to-do up, and then acts on the id that it found", async () => {
  const say = await startChat();

  const task = await say("I bought the milk", lookUp("list_todos"), act("finish_todo", { todo_id: "T7" }));

  expect(task.calls).toEqual([
    { tool: "todos.list", args: { user: "ann" } },
    { tool: "todos.finish", args: { user: "ann", id: "T7" } },
  ]);
  expect(task.output).toBe("T7: buy milk.\nDone: buy milk.");
});

test("an id that nobody gave goes back to the model, which then looks it up", async () => {
  const say = await startChat();
  const guess = act("finish_todo", { todo_id: "T1" });

  const task = await say("I bought the milk", guess, lookUp("list_todos"), act("finish_todo", { todo_id: "T7" }));

  expect(task.calls.map(({ args }) => args.id)).toEqual([undefined, "T7"]);
});

test("an address from an earlier turn reaches the tool exactly", async () => {
  const say = await startChat();
  const redirect = act("redirect_order", { order_id: "A17" });
  const address = "Flat 2b, 4 Mill Lane, York";

  const tooEarly = await say("Send A17 to my new place", redirect);
  await say(`I live at ${address}`, act("set_address", { address }));
  const task = await say("Now send it there", redirect);

  expect(tooEarly).toMatchObject({ status: "rejected", message: "Please tell me your address first." });
  expect(task.calls).toEqual([{ tool: "orders.redirect", args: { user: "ann", id: "A17", address } }]);
});

test.each([
  ["yes", [{ tool: "orders.cancel", args: { user: "ann", id: "A17" } }]],
  ["no", []],
])("a cancellation is put to the user, whose next message is %s", async (text, calls) => {
  const say = await startChat();
  const asking = await say("Cancel the kettle", lookUp("list_orders"), act("cancel_order", { order_id: "A17" }));
  expect(asking).toMatchObject({ status: "awaiting_confirmation", message: "Cancel order A17, the kettle?" });

  const task = await say(text);

  expect([task.id, task.calls.slice(asking.calls.length)]).toEqual([asking.id, calls]);
});

test("with no model, it still takes requests that need no look-up", async () => {
  const say = await startChat();

  const asking = await say('Add "water the ferns" to my list');
  const task = await say("yes");

  expect([asking.message, task.output]).toEqual(['Add "water the ferns" to your list?', "Added T8: water the ferns."]);
});

test("a conversation on real servers", async () => {
  const [backend, model] = await Promise.all([serveBackend(0), startScriptedModel()]);
  onTestFinished(() => Promise.all([backend.close(), model.close()]));
  const stack = await startStack({ project: dir, env: { OPENAI_BASE_URL: model.url, BACKEND_URL: backend.url } });
  async function say(text, ...plans) {
    model.respond = () => JSON.stringify(plans.shift());
    const { output, message } = await stack.settle({ workflow: "assistant", session: "chat", input: { text } });
    return (output ?? message).split("\n").at(-1);
  }

  const answers = [
    await say("I have moved to 4 Mill Lane, York", act("set_address", { address: "4 Mill Lane, York" })),
    await say("Remind me to buy a bulb", act("add_todo", { title: "buy a bulb" })),
    await say("Send the lamp there", lookUp("list_orders"), act("redirect_order", { order_id: "A18" })),
    await say("On second thoughts, cancel it", act("cancel_order", { order_id: "A18" })),
    await say("yes"),
    await say("So the bulb can go", lookUp("list_todos"), act("finish_todo", { todo_id: "T1" })),
    await say("What is left?", act("list_orders", {})),
  ];

  expect(answers).toEqual([
    "Your address is now 4 Mill Lane, York.",
    "Added T1: buy a bulb.",
    "The desk lamp will go to 4 Mill Lane, York.",
    "Cancel order A18, the desk lamp?",
    "Order A18 is cancelled.",
    "Done: buy a bulb.",
    "A16: teapot, shipped. A17: kettle, open. A18: desk lamp, cancelled.",
  ]);
});
