import { expect, test } from "vitest";
import { checkActions, missingParams } from "./check-actions.ts";
import { workflowFrom } from "./compile.ts";
import { compileSchema } from "./json-schema.ts";
import { planSchema } from "./plan-schema.ts";

const TEXT = `
name: shop
plan: { max_actions: 2 }
intents:
  refund:
    description: Money back.
    params:
      order_id: { type: string, grounded: true, sensitive: true, aliases: [order] }
      how: { enum: [card, cash], default: card }
      note: { type: string, optional: true }
  greet: {}
`;
const workflow = workflowFrom(TEXT);
const withRounds = workflowFrom(`${TEXT}rounds: { max: 3 }`);
const refund = (params) => ({ intent: "refund", params });
const fits = (schema, ...actions) =>
  compileSchema(schema)({ analysis: "", actions, alternatives: [], confidence: 1 }).ok;

test("fills in defaults, and reads null as absent", () => {
  const result = checkActions(workflow, [refund({ order_id: "A1", how: null, note: null })]);

  expect(result).toStrictEqual({ ok: true, value: [refund({ order_id: "A1", how: "card" })] });
});

test.each([
  [[], "A plan needs at least one action."],
  [Array(3).fill(refund({})), "A plan may hold at most 2 actions, and this one has 3."],
  [
    [{ intent: "refnud", params: {} }, refund({ order_id: null, tool: "x" })],
    'actions[0] names "refnud", which is not an intent. Did you mean "refund"? ' +
      "actions[1] (refund): order_id is required; tool is not a known field.",
  ],
])("gives the reason for refusing %j", (actions, reason) => {
  expect(checkActions(workflow, actions)).toStrictEqual({ ok: false, reason });
});

test("allows unknown, and with rounds no action at all", () => {
  expect([
    checkActions(workflow, [{ intent: "unknown", params: {} }]).ok,
    checkActions(withRounds, []).ok,
  ]).toStrictEqual([true, true]);
});

test("lists the required params that were not given", () => {
  const actions = [refund({ order_id: "A1" }), refund({ order_id: null })];

  expect(missingParams(workflow, actions)).toStrictEqual([{ action: 1, field: "order_id" }]);
});

test("a plan's keys put reasoning first, and done last", () => {
  const keys = ["analysis", "actions", "alternatives", "confidence"];

  expect(Object.keys(planSchema(workflow).properties)).toStrictEqual(keys);
  expect(Object.keys(planSchema(withRounds).properties)).toStrictEqual([...keys, "done"]);
});

test("the plan's schema has none of our keywords but aliases", () => {
  const text = JSON.stringify(planSchema(workflow));

  expect(text).not.toMatch(/grounded|sensitive|optional/);
  expect(text).toContain('"aliases":["order"]');
});

test("a shortlist leaves the other intents out, but never unknown", () => {
  const schema = planSchema(workflow, ["greet"]);
  const actions = [refund({ order_id: "A1" }), { intent: "greet", params: {} }, { intent: "unknown", params: {} }];

  expect(actions.map((action) => fits(schema, action))).toStrictEqual([false, true, true]);
  expect(planSchema(workflow, ["greet"])).toBe(schema);
});

test("only the lenient schema lets a required param be null or absent", () => {
  const actions = [refund({ order_id: "A1", how: null, note: null }), refund({ order_id: null }), refund({})];
  const lenient = planSchema(workflow, undefined, { lenient: true });

  expect(actions.map((action) => fits(planSchema(workflow), action))).toStrictEqual([true, false, false]);
  expect(actions.map((action) => fits(lenient, action))).toStrictEqual([true, true, true]);
});
