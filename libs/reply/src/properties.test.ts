import fc from "fast-check";
import { expect, test } from "vitest";
import { createGround, unsupportedClaims } from "./grounding.ts";
import { parseReply } from "./parse-reply.ts";

const runs = { seed: 4, numRuns: 300 };
const schema = {
  type: "object",
  properties: {
    a: { type: "string" },
    n: { type: "number" },
    list: { type: "array", items: { type: "string" } },
    more: { $ref: "#" },
    any: {},
  },
  required: ["a"],
  additionalProperties: false,
};
const traps = [
  ..."\"'\\{}[],:\n “”，#é😀\0",
  "//",
  "/*",
  "```",
  "<think>",
  "</think>",
  "None",
  '{"a":"x"}',
  "{a:'x'}",
  '": ',
];
const text = fc.string({ unit: fc.constantFrom(...traps), maxLength: 8 });
const number = fc.double({ min: -1e15, max: 1e15, noNaN: true });
const any = fc.oneof(
  text,
  number,
  fc.constant(null),
  fc.dictionary(text, fc.array(fc.oneof(text, number, fc.boolean()), { maxLength: 3 }), { maxKeys: 2 }),
);
const fields = { a: text, n: number, list: fc.array(text, { maxLength: 3 }), any };
const value = fc.record({ ...fields, more: fc.record({ a: text }) }, { requiredKeys: ["a"] });
const reply = fc.tuple(value, fc.constantFrom(0, 2)).map(([written, indent]) => JSON.stringify(written, null, indent));

test("a valid reply is never changed, bare or fenced", () => {
  const property = fc.property(reply, (json) => {
    const wanted = JSON.parse(json);
    expect(parseReply(json, schema)).toStrictEqual({ ok: true, value: wanted, raw: wanted, repairs: [] });
    expect(parseReply(`Here:\n\`\`\`json\n${json}\n\`\`\``, schema).value).toStrictEqual(wanted);
  });
  fc.assert(property, runs);
});

test("no prefix of a valid reply is accepted", () => {
  const property = fc.property(reply, fc.constantFrom("", "Here: "), (json, lead) => {
    const prefixes = Array.from(json, (_, end) => lead + json.slice(0, end));
    expect(prefixes.filter((prefix) => parseReply(prefix, schema).ok)).toStrictEqual([]);
  });
  fc.assert(property, runs);
});

test("any text gives a verdict, and what is accepted needs no further repair", () => {
  const property = fc.property(reply, fc.nat(), fc.nat(3), text, (json, seed, cut, noise) => {
    const at = seed % json.length;
    const result = parseReply(json.slice(0, at) + noise + json.slice(at + cut), schema);
    if (result.ok) expect(parseReply(JSON.stringify(result.value), schema).repairs).toStrictEqual([]);
    else expect(result.reason).toMatch(/^The reply cannot be used: /);
  });
  fc.assert(property, { ...runs, numRuns: 2000 });
});

// At this length, work that grew with its square would take minutes and fail on the test's time limit.
const floods = [
  "{",
  '{"',
  '"',
  " ",
  "{a:",
  "{z:!",
  "{z:1}",
  '{"a":"x"}',
  "{/*",
  "<think>",
  "</think>",
  '" ',
  '",',
  "\\",
  "1",
  "1,",
  "a",
  "a-",
  "\n",
  "一",
  "one ",
  "[{",
  "http://",
];

test.each(floods)("a flood of %j is read in linear time", (unit) => {
  const flood = unit.repeat(200_000 / unit.length);

  for (const lead of ["x ", '{"z":"', '{"z":"x"', '{"list":["', "{'a':1}"]) {
    expect(parseReply(`${lead}${flood}!`, { ...schema, minProperties: 9 }).ok).toBe(false);
  }
  expect(createGround([flood])(["zebra crossing"])).toBe(false);
  expect(unsupportedClaims(`${flood} Z9 987 2026-01-02`, [flood])).toContain("Z9");
});
