import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson } from "./canonical.ts";
import { ExactNumber, nestsDeeperThan, parseJson, stringifyJson } from "./json.ts";

test.each([
  "9007199254740993",
  '{"id":-12345678901234567890123,"n":[1,2.5,1e400,1e-400]}',
  '[0.12345678901234567890123,"9007199254740993 \\" 9007199254740993"]',
  '{"a":"\\u0000 \\ud800 \\\\u0000 😀"}',
])("keeps every digit and character of %s", (text) => {
  expect(stringifyJson(parseJson(text))).toBe(text);
});

test("uses plain numbers wherever they are exact", () => {
  expect(parseJson("[9007199254740991, 0.1000000000000000000, 1.5e300, 9007199254740992]")).toStrictEqual([
    9007199254740991,
    0.1,
    1.5e300,
    new ExactNumber("9007199254740992"),
  ]);
});

test("reads and writes any value as it was", () => {
  const check = (value) => {
    const text = JSON.stringify(value);
    expect(stringifyJson(parseJson(text))).toBe(text);
  };
  fc.assert(fc.property(fc.jsonValue(), check), { seed: 1, numRuns: 500 });
});

test("orders keys by code unit, whatever order they came in", () => {
  expect(canonicalJson({ b: [{ 9: 1, 10: 2 }], a: new ExactNumber("1e400"), c: undefined })).toBe(
    '{"a":1e400,"b":[{"10":2,"9":1}]}',
  );
});

test("spells every value as RFC 8785 does, since stored digests depend on it", () => {
  const spelled = (value) => {
    if (Array.isArray(value)) return `[${value.map(spelled)}]`;
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    const keys = Object.keys(value).sort();
    return `{${keys.map((key) => `${JSON.stringify(key)}:${spelled(value[key])}`)}}`;
  };
  const unit = fc.oneof(fc.nat(0xffff).map(String.fromCharCode), fc.constantFrom('"', "\\", "\n", "1", "\ud800"));
  const wide = fc.dictionary(fc.string(), fc.double(), { minKeys: 250, maxKeys: 300 });
  const odd = fc.constantFrom(JSON.parse('{"toJSON":1,"__proto__":[-0,1e21],"length":2}'));
  const values = fc.oneof({ weight: 20, arbitrary: fc.jsonValue({ stringUnit: unit }) }, wide, odd);
  const check = (value) => void expect(canonicalJson(value)).toBe(spelled(value));
  fc.assert(fc.property(values, check), { seed: 1, numRuns: 500 });
});

test("counts nesting outside strings only", () => {
  expect(['[[["[[[\\"["]]]', "[[[[]]]]"].map((text) => nestsDeeperThan(text, 3))).toStrictEqual([false, true]);
});
