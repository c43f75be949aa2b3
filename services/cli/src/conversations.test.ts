import { planReply, startScriptedModel } from "@plancommit/testkit/scripted-model";
import { startStack } from "@plancommit/testkit/stack";
import { afterAll, expect, test } from "vitest";

const OPERATOR = (url) => `
models:
  default: { base_url: "${url}", model: scripted }
`;
const WORKFLOW = `
name: notes
mode: chat
input:
  text: { type: string }
plan: { cache: 1h }
session:
  history_tokens: 600
  variables:
    note: { type: string }
intents:
  remember:
    description: The user gives something to keep.
    params:
      note: { type: string, grounded: true }
    set: { note: params.note }
    reply: Kept.
  recall:
    description: The user asks for what was kept.
    params:
      note: { type: string, grounded: true }
    reply: "{{ params.note }}"
  chatter:
    description: Small talk.
    reply: Indeed.
`;

// Like a real model, it knows only what is in its prompt.
const model = await startScriptedModel(({ body: { messages } }) => {
  const prompt = messages.map(({ content }) => content).join("\n");
  const request = /^Request: (.*)$/m.exec(messages.at(-1).content)?.[1];
  if (!request) return `They talked. ${prompt.match(/secret-\d+-x/)?.[0] ?? ""}`;
  const [, verb, note] = /^(\w+) ?(.*)$/.exec(JSON.parse(request).text);
  if (verb === "Remember" || verb === "Maybe") return planReply("remember", { note }, verb === "Maybe" ? 0.7 : 0.95);
  if (verb !== "Recall") return planReply("chatter", {});
  return planReply("recall", JSON.parse(/^Session variables.*?: (.*)$/m.exec(prompt)[1]));
});
afterAll(() => model.close());

const stack = await startStack({
  project: { "plancommit.yaml": OPERATOR(model.url), "workflows/notes.yaml": WORKFLOW },
});
const request = (session, text) => ({ workflow: "notes", session, input: { text } });
const say = (session, text) => stack.settle(request(session, text));

test("an address from turn 2 is exact in turn 500, across restarts, and turns do not grow", async () => {
  const address = "Flat 4b, 221 Größe Straße, 浦东新区 200120";
  await say("long", "Hello");
  await say("long", `Remember ${address}`);

  for (let turn = 3; turn < 500; turn++) {
    const text = `Chatter in turn ${String(turn).padStart(3, "0")}`;
    if (turn % 200 !== 0) expect(await say("long", text)).toMatchObject({ status: "committed" });
    else {
      await stack.api("POST", "/v1/tasks", request("long", text));
      await stack.stop("all", turn === 200 ? "SIGKILL" : "SIGTERM");
      await stack.start("all");
    }
  }

  expect(await say("long", "Recall")).toMatchObject({ status: "committed", output: address });
  expect(JSON.stringify(model.calls.findLast(({ body }) => body.response_format).body)).toMatch(
    /They talked.*turn 499/,
  );
  const bytes = await stack.sql(
    `select sum(length(content))::int as size from plancommit.events join plancommit.tasks on id = task_id
     group by position order by position`,
  );
  const total = (from) => bytes.slice(from, from + 100).reduce((sum, { size }) => sum + size, 0);
  expect(bytes).toHaveLength(500);
  expect(total(400)).toBeLessThan(total(50) * 1.5);
  const prompts = model.calls.map(({ body }) => JSON.stringify(body.messages.slice(1)).length);
  expect(Math.max(...prompts)).toBeLessThan(5000);
}, 180_000);

test("of 200 sessions at once, none has another's secret in a prompt, a cache entry or a reply", async () => {
  model.calls.splice(0);
  const secrets = Array.from({ length: 200 }, (_, n) => `secret-${n}-x`);
  const secretsIn = (value) => [...new Set(JSON.stringify(value).match(/secret-\d+-x/g))];

  const replies = await Promise.all(
    secrets.map(async (secret, n) => {
      await say(`s${n}`, `Remember ${secret}`);
      await say(`s${n}`, `Chatter ${"on and ".repeat(120)}on`);
      return (await say(`s${n}`, "Recall")).output;
    }),
  );

  expect(replies).toEqual(secrets);
  const stored = await stack.sql(`
    select session, content as text from plancommit.events join plancommit.tasks on id = task_id
    union all select session, reply from plancommit.plan_cache join plancommit.tasks on id = any(tasks)
    union all select session, concat(variables, summary) from plancommit.session_states`);
  const owned = stored.flatMap(({ session, text }) => secretsIn(text).map((secret) => ({ session, secret })));
  expect(owned.filter(({ session, secret }) => secret !== `secret-${session.split("\ns")[1]}-x`)).toEqual([]);
  expect(new Set(owned.map(({ secret }) => secret)).size).toBe(200);
  expect(model.calls.filter(({ body }) => secretsIn(body).length > 1)).toEqual([]);
});

test("a client that only posts messages can answer a question", async () => {
  const asking = await say("asked", "Maybe the blue one");

  const yes = await say("asked", "Yes, please");

  expect([asking.status, yes.status, yes.output]).toEqual(["awaiting_confirmation", "committed", "Kept."]);
  expect(yes.id).toBe(asking.id);
  expect((await say("asked", "Recall")).output).toBe("the blue one");
});

test("a reset closes the session's open question", async () => {
  const asking = await say("reset", "Maybe the red one");

  await stack.cli("session", "reset", "reset");

  expect([asking.status, (await stack.task(asking.id)).status]).toEqual(["awaiting_confirmation", "cancelled"]);
});
