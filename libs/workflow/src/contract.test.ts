import { expect, test } from "vitest";
import { compareVersions } from "./contract.ts";

const DEPLOYED = `name: shop
input:
  text: { type: string, maxLength: 500 }
  lang: { enum: [en, zh], optional: true }
  customer: { type: integer, hidden: true }
plan: { prompt: Help. }
intents:
  refund:
    params:
      amount: { type: number }
    rules:
      - { when: params.amount <= 100, then: approve }
    reply: "Refunded {{ params.amount }}"
  tip:
    params: { amount: { type: number } }
    once: params.amount
`;

function compare(...edits) {
  const text = edits.reduce((changed, [from, to]) => changed.replace(from, to), DEPLOYED);
  const source = (content) => ({ file: "shop.yaml", text: content, files: {} });
  return compareVersions(source(DEPLOYED), source(text));
}

const retype = (type) => ["amount: { type: number }", `amount: { type: ${type} }`];

test("adding a field is free", () => {
  const result = compare(
    ["    rules:", "      note: { type: string }\n    rules:"],
    ["plan:", "  n: { default: 1 }\nplan:"],
  );

  expect(result).toStrictEqual({
    changes: [
      { kind: "added", path: "input.n", detail: "optional any" },
      { kind: "added", path: "intents.refund.params.note", detail: "required string" },
    ],
    problems: [],
    breaksInput: [],
  });
});

test("removing a field names each of its users", () => {
  const { problems } = compare(["amount: { type: number }", "sum: { type: number }"]);

  expect(problems.map(({ line, message }) => [line, message])).toStrictEqual([
    [12, "intents.refund.rules[0].when: This uses params.amount, which was removed."],
    [13, "intents.refund.reply: This uses params.amount, which was removed."],
  ]);
});

test("a retype needs every user changed with it, unless the types are compatible", () => {
  const rule = ["params.amount <= 100", "double(params.amount) <= 100"];
  const reply = ["{{ params.amount }}", "{{ params.amount | fixed }}"];
  const lines = (...edits) => compare(...edits).problems.map(({ line }) => line);

  expect(lines(retype("string"))).toStrictEqual([12, 13]);
  expect(lines(retype("string"), rule)).toStrictEqual([13]);
  expect(lines(retype("string"), rule, reply)).toStrictEqual([]);
  expect(lines(retype("integer"))).toStrictEqual([]);
});

test.each([
  ["plan:", "  region: { type: string }\nplan:", ["input.region is now required."]],
  ["  lang: { enum: [en, zh], optional: true }\n", "", ["input.lang is no longer accepted."]],
  [", optional: true", "", ["input.lang is now required."]],
  ["[en, zh]", "[en]", ['input.lang must now meet enum ["en"].']],
  ["maxLength: 500", "maxLength: 100", ["input.text must now meet maxLength 100."]],
  ["type: integer", "type: string", ["input.customer must now be of type string."]],
  ["[en, zh]", "[en, zh, fr]", []],
  ["maxLength: 500", "maxLength: 900", []],
  ["type: integer", "type: number", []],
])("says what %j changed to %j breaks for callers", (from, to, expected) => {
  expect(compare([from, to]).breaksInput).toStrictEqual(expected);
});

test("records other differences without quoting them", () => {
  const { changes } = compare(["Help.", "Be kind."], ["<= 100", "<= 900"], [", hidden: true", ""]);

  expect(changes).toStrictEqual([
    { kind: "changed", path: "input.customer", detail: "no longer hidden" },
    { kind: "changed", path: "plan.prompt", detail: "edited" },
    { kind: "changed", path: "intents.refund.rules[0].when", detail: "edited" },
  ]);
});
