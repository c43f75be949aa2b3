import { ExactNumber, parseJson, stringifyJson } from "@plancommit/task";
import fc from "fast-check";
import { expect, test } from "vitest";
import { compileExpression } from "./expression.ts";

function evaluate(source, params = {}, zone = "UTC") {
  const expression = compileExpression(source, zone);
  expect(expression.mistakes).toStrictEqual([]);
  return expression.evaluate({ params, facts: { order: null }, now: new Date("2026-03-05T23:30:00Z") });
}

test.each([
  ["19.99 * 100", 1999],
  ["int(19.99 * 100)", 1999],
  ["0.1 + 0.2 == 0.3", true],
  ["7 / 2", 3.5],
  ["2 / 3", 0.666666666666667],
  ["-7 % 2", -1],
  ["0 * -1", 0],
  ["1 == 1.0", true],
  ["0x10 + 1u + 1e3", 1017],
  ["round(1.005, 2)", 1.01],
  ["round(-2.5)", -3],
  ["[0.1, 0.2, 0.3].sum()", 0.6],
  ["string(0.00000001)", "0.00000001"],
  ["max([1, 3, 2]) + min(5, 4)", 7],
  ["facts.order == null", true],
  ["has(facts.order.total)", false],
  ["facts.order.?total.orValue(0)", 0],
  ["params.?missing.deeper", null],
  ["params.missing > 1 || true", true],
  ["facts.order != null && facts.order.total > 1", false],
  ['size("a😀") + "😀b".indexOf("b")', 3],
  ['"😀ab".substring(1, 2)', "a"],
  ['"a.b".replace(".", "$&")', "a$&b"],
  ['"Abc".matches("(?i)^a")', true],
  ["[1, 2, 3].map(x, x > 1, x * 2)", [4, 6]],
  ["[[1, 2], [3]].map(x, x.map(x, x + 1)).flatten()", [2, 3, 4]],
  ["[1, 2].map(x, [10, 20].filter(y, y > x * 9).size() + x)", [3, 3]],
  ['{"a": 1, "b": 2}.all(key, key in ["a", "b"])', true],
  ["[1, 1].exists_one(x, x == 1)", false],
  ["cel.bind(x, 2, x * x)", 4],
  ['{"a": [1, {"b": null}]} == {"a": [1.0, {"b": null}]}', true],
  ['{"at": [now + duration("1h30m")]}', { at: ["2026-03-06T01:00:00.000Z"] }],
  ['(now - timestamp("2026-03-01")).getHours()', 119],
])("%s is %j", (source, expected) => {
  expect(evaluate(source)).toStrictEqual(expected);
});

test("turns any amount of money into its cents and back", () => {
  const [toCents, toAmount] = ["int(params.x * 100)", "params.x / 100"].map((each) => compileExpression(each, "UTC"));
  const property = fc.property(fc.integer({ min: 1, max: 1e13 }), (cents) => {
    const amount = Number(`${cents}e-2`);
    expect(toCents.evaluate({ params: { x: amount } })).toBe(cents);
    expect(toAmount.evaluate({ params: { x: cents } })).toBe(amount);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("keeps every digit of a number beyond 2^53", () => {
  const params = parseJson('{"id": 9007199254740993}');

  const result = evaluate(
    '[params.id, params.id + 2, "#" + string(params.id), params.id == 9007199254740992, params.id > 9007199254740992]',
    params,
  );

  expect(stringifyJson(result)).toBe('[9007199254740993,9007199254740995,"#9007199254740993",false,true]');
});

test("reads clocks and bare dates in the workflow's zone", () => {
  const result = evaluate(
    '[date(now), now.getHours(), now.getHours("UTC"), timestamp("2026-07-01")]',
    {},
    "Europe/Paris",
  );

  expect(result).toStrictEqual(["2026-03-06", 0, 23, "2026-06-30T22:00:00.000Z"]);
});

test.each([
  ["2026-03-29T02:30", "2026-03-29T01:30:00.000Z"],
  ["2026-10-25T02:30", "2026-10-25T00:30:00.000Z"],
  ["2026-10-25 12:00:00-05:30", "2026-10-25T17:30:00.000Z"],
])("places %s on a day when the clocks change", (text, expected) => {
  expect(evaluate(`timestamp("${text}")`, {}, "Europe/Paris")).toBe(expected);
});

test("passes a large value on by reference", () => {
  const rows = Array.from({ length: 100_000 }, (_, id) => ({ id, price: 0.1 }));

  expect(evaluate("params.rows", { rows })).toBe(rows);
  expect(evaluate('{"at": now, "rows": params.rows}', { rows }).rows).toBe(rows);
  expect(evaluate("params.rows.map(row, row.price).sum()", { rows })).toBe(10_000);
});

test.each([
  ["params.missing", "params.missing is missing"],
  ["facts.order.total", "facts.order is null"],
  ["params.constructor", "params.constructor is missing"],
  ['params["__proto__"]', 'params["__proto__"] is missing'],
  ["params.secret.length", "params.secret is a string"],
  ["params[params.secret]", "params[params.secret] is missing"],
  ["int(params.secret)", "the text is not a number"],
  ['17 == "17"', "a number cannot be compared with a string"],
  ['17 in ["17"]', "a number cannot be compared with any item of the list"],
  ['"a" + 1', "+ does not work on a string and a number"],
  ["1 / 0", "division by zero"],
  ["1 % 0", "division by zero"],
  ["1 && true", "expected a boolean, not a number"],
  ["params.huge % 7", "arithmetic takes numbers of at most 100 digits, with exponents up to 400"],
  ['timestamp("2026-02-30")', "the text is not a date such as 2026-03-05 or a time such as 2026-03-05T09:30:00Z"],
])("%s fails with its cause, and quotes no value", (source, cause) => {
  const params = { secret: "hunter2", huge: new ExactNumber("1e999999999") };

  expect(() => evaluate(source, params)).toThrow(
    expect.objectContaining({ code: "expression_failed", message: `Cannot evaluate \`${source}\`: ${cause}.` }),
  );
});

test.each([
  "params.list.map(a, params.list.map(b, params.list.map(c, c)))",
  "params.list.exists(a, params.list.exists(b, params.missing)) || true",
  'params.text.replace("a", params.text)',
])("stops %s at the limit of cost", (source) => {
  const params = { list: [...Array(3000).keys()], text: "a".repeat(100_000) };

  expect(() => evaluate(source, params)).toThrow("more than the limit of 20000000 operations");
});

test("matches a pattern that would send a backtracking engine on for ever", () => {
  expect(evaluate('params.text.matches("^(a+)+$")', { text: `${"a".repeat(5000)}!` })).toBe(false);
});

test("a key named __proto__ stays a key", () => {
  const result = evaluate("{params.key: {'admin': true}}", { key: "__proto__" });

  expect([Object.keys(result), result.admin]).toStrictEqual([["__proto__"], undefined]);
});

test("finds every mistake before it runs", () => {
  const { mistakes } = compileExpression('parms.a + sise("a") + round() + "a".matches(params.a) + b"a"', "UTC");

  expect(mistakes.map(({ message }) => message)).toStrictEqual([
    'Unknown name "parms". Did you mean "params"?',
    'Unknown function "sise". Did you mean "size"?',
    "Wrong number of arguments for round().",
    'Write it as text.matches("pattern"), with the pattern in quotes.',
    "Bytes are not supported.",
  ]);
});
