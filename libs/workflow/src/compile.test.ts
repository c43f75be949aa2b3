import { parseJson, stringifyJson } from "@plancommit/task";
import { expect, test } from "vitest";
import { createCatalog } from "./catalog.ts";
import { workflowFrom } from "./compile.ts";

const intentOf = (lines, top = "") => workflowFrom(`name: shop\n${top}\nintents:\n  act:\n${lines}`).intents.get("act");
const inputOf = (fields) => workflowFrom(`name: shop\ninput: ${fields}`).input;

test("gives a bare workflow safe defaults", () => {
  const workflow = workflowFrom("name: shop\nintents:\n  say_hello:");

  expect(workflow).toMatchObject({
    mode: "task",
    timezone: "UTC",
    announceOutput: false,
    input: { schema: { required: ["text"], additionalProperties: false } },
    planning: { variants: [{ name: "default", weight: 1, prompt: "", model: "default" }], maxActions: 5 },
    review: { queue: "default", allowRepeats: false, questionExpiresMs: 86_400_000, yieldsTurn: false },
    rounds: undefined,
  });
  expect(workflow.intents.get("say_hello")).toMatchObject({
    confidence: { approve: 0.85, confirm: 0.6 },
    direct: false,
  });
});

test("holds every queue that is named anywhere", () => {
  const { review } = workflowFrom(`
    name: shop
    review: { queue: desk, queues: { desk: { expires: 2h, escalate_to: boss } } }
    intents: { act: { rules: [{ when: true, then: human, queue: finance }] } }`);

  expect([...review.queues].map(([name, { expiresMs }]) => [name, expiresMs])).toStrictEqual([
    ["desk", 7_200_000],
    ["boss", undefined],
    ["finance", undefined],
  ]);
});

test("reads text in arguments as CEL, at any depth, and other scalars as constants", () => {
  const { args } = intentOf(`
    steps:
      - { id: first, tool: a }
      - id: second
        tool: b
        each: steps.first
        args: { body: { id: 9007199254740993, tags: [item, '"new"', true, null], n: size(steps.first) } }`).steps[1];

  expect(stringifyJson(args.body.evaluate({ item: 7, steps: { first: [7] } }))).toBe(
    '{"id":9007199254740993,"tags":[7,"new",true,null],"n":1}',
  );
  expect(args.body).toMatchObject({
    source: '{"id": 9007199254740993, "tags": [item, "new", true, null], "n": size(steps.first)}',
    steps: ["first"],
    readsItem: true,
  });
});

test.each([
  ["steps.b.id", ["b"]],
  ['steps["a"].id', ["a"]],
  ["steps[params.which]", ["a", "b"]],
  ["cel.bind(all, steps, all.a)", ["a", "b"]],
  ["params.list.map(steps, steps.a)", []],
])("knows which steps %s reads", (source, expected) => {
  const { output } = intentOf(`    steps: [{ id: a, tool: t }, { id: b, tool: t }]\n    output:\n      x: ${source}`);

  expect(output.x.steps).toStrictEqual(expected);
});

test("looks a key up whatever its case, width and surrounding space", () => {
  const [fact] = intentOf(
    "    facts: [{ id: group, lookup: groups, key: params.topic }]",
    "tables: { groups: { Network Fault: 201, 007: agent, 12: dozen } }",
  ).facts;

  const found = [" ｎｅｔｗｏｒｋ fault ", "007", 12, "network", "constructor", null].map(fact.lookup);

  expect(found).toStrictEqual([201, "agent", "dozen", undefined, undefined, undefined]);
});

test("keeps a hidden input out of whatever a model reads", () => {
  const { reply } = intentOf(
    '    reply: { prompt: "{{ input }}", template: "{{ input | json }}", fallback: "{{ input.customer }}" }',
    "input: { text: { type: string }, customer: { type: string, hidden: true } }",
  );
  const scope = { input: { text: "hi", customer: "c-1" } };

  expect([reply.prompt, reply.template, reply.fallback].map((each) => each.render(scope))).toStrictEqual([
    '{"text":"hi"}',
    '{"text":"hi"}',
    "c-1",
  ]);
});

test("holds a summary of results to its sources, and leaves a free text free", () => {
  const grounded = (prompt) => intentOf(`    reply: { prompt: "${prompt}" }`).reply.checks.grounded;

  expect([grounded("Sum up {{ steps.a }}"), grounded("Write of {{ input.text }}")]).toStrictEqual([true, false]);
});

test("a direct workflow is one direct intent", () => {
  const { directIntent, intents } = workflowFrom('name: poem\ndirect: { prompt: "{{ input.text }}", temperature: 1 }');

  expect([...intents.values()]).toStrictEqual([directIntent]);
  expect(directIntent).toMatchObject({ direct: true, reply: { sampling: { temperature: 1 } } });
});

test("fills in defaults at every depth, and leaves what was given as it was", () => {
  const input = inputOf(
    "{ lang: { default: en }, lines: { type: array, items: { properties: { n: { default: 1 } } } } }",
  );
  const given = { lines: [{}, { n: 2 }] };

  expect(input.check(given)).toStrictEqual({ ok: true, value: { lang: "en", lines: [{ n: 1 }, { n: 2 }] } });
  expect(given).toStrictEqual({ lines: [{}, { n: 2 }] });
});

test.each([
  ["{ type: integer }", "9007199254740993", undefined],
  ["{ type: integer }", "1.00000000000000000001", "x must be integer."],
  ["{ type: number, maximum: 100 }", "100.00000000000000000001", "x must be <= 100."],
  ["{ type: object }", "9007199254740993", "x must be object."],
  ["{ type: number, multipleOf: 0.01 }", "19.99", undefined],
  ["{ type: number, multipleOf: 0.01 }", "19.999", "x must be a multiple of 0.01."],
  ["{ type: string, format: date }", '"2026-02-30"', 'x must match format "date".'],
  ["{ enum: [a, b] }", '"secret"', 'x must be one of "a", "b".'],
  ["{ type: string }", '"a", "__proto__": 1', "__proto__ is not a known field."],
])("a field %s given %s", (field, json, reason) => {
  const value = parseJson(`{"x": ${json}}`);

  expect(inputOf(`{ x: ${field} }`).check(value)).toStrictEqual(reason ? { ok: false, reason } : { ok: true, value });
});

test("a session's variables may all be unset", () => {
  const { variables } = workflowFrom("name: shop\nsession: { variables: { address: { type: string } } }").session;

  expect([variables.check({}).ok, variables.check({ address: 1 }).ok]).toStrictEqual([true, false]);
});

test("refuses a workflow that cannot be compiled", () => {
  expect(() => intentOf("    once: 1 +")).toThrow(expect.objectContaining({ code: "workflow_invalid" }));
});

test("the catalog loads a version once, and again after a failure", async () => {
  let loads = 0;
  const catalog = createCatalog(async () => {
    if (++loads === 1) throw new Error("away");
    return { file: "shop.yaml", text: "name: shop", files: {} };
  });

  await expect(catalog.get("v")).rejects.toThrow("away");
  const [first, second] = await Promise.all([catalog.get("v"), catalog.get("v")]);

  expect([first.name, first === second, loads]).toStrictEqual(["shop", true, 2]);
});
