import { expect, test } from "vitest";
import { createGround, unsupportedClaims } from "./grounding.ts";

test.each([
  [1250.5, "pay $1,250.50."],
  ["1250.5", "pay $1,250.50."],
  ["A17", "order #a17, please"],
  ["A17", "订单Ａ１７退款"],
  ["A17", String.raw`{"text":"order\nA17"}`],
  [100000, "转10万"],
  [1500, "about 1.5k"],
  [20, "twenty dollars"],
  [20, "refund A17 20 dollars"],
  [0.15, "15% off"],
  ["2026-03-05", "on 5 March 2026"],
  ["2026-03-05", "at 2026-03-05T10:00:00Z"],
  ["2026-12-01", "十二月一号"],
  ["2026-03-05T10:00:00Z", '{"at":"2026-03-05T10:00:00Z"}'],
  ["12 Main St, Leeds", "to 12  main st Leeds."],
  ["王芳", "转给王芳吧"],
  ["bo@example.com", "Mail Bo@Example.com."],
  [["A1", "A2"], "A1,A2"],
])("finds %j in %s", (value, source) => {
  expect(createGround(["Hello.", source])(value)).toBe(true);
});

test.each([
  [12, "120"],
  [12, "12.5"],
  [250, "1,250"],
  ["250", "1,250"],
  [10, "10万"],
  ["10", "10万"],
  [-12, "12"],
  [5, "2026-03-05"],
  [17, "A17"],
  ["17", "A-17"],
  ["A17", "A170"],
  ["A17", "A17-B"],
  ["007", "7"],
  ["9007199254740993", "9007199254740992"],
  ["Ann", "Anna"],
  ["bo@example.com", "jim.bo@example.com"],
  ["https://example.com/a", "https://example.com/ab"],
  ["2026-03-04", "03/04/2026"],
  ["2027-03-05", "March 5, 2026"],
  ["Hello Ann", "Ann"],
  [["A1", "A3"], "A1,A2"],
])("does not find %j in %s", (value, source) => {
  expect(createGround(["Hello.", source])(value)).toBe(false);
});

const result = '{"id":"A17","total":1250.5,"at":"2026-03-05T14:30:00Z","days":30,"url":"https://shop.example/o/17"}';

test("accepts a summary that only respells its sources", () => {
  const summary =
    "1. Order a17, one of $1,250.50, left on March 5 at 2:30 pm.\n2. It has a 30-day term in 2026 (https://shop.example/o/17).";

  expect(unsupportedClaims(summary, [result])).toStrictEqual([]);
});

test("lists what a summary made up, once each", () => {
  const summary = "A18 and A18 cost $1,250, three left on 6 March 2026 at 15:30; see https://shop.example/o/1.";

  expect(unsupportedClaims(summary, [result])).toStrictEqual([
    "A18",
    "$1,250",
    "three",
    "6 March 2026",
    "15:30",
    "https://shop.example/o/1",
  ]);
});
