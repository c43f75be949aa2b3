import { expect, test } from "vitest";
import { findDates, findNumbers } from "./mentions.ts";

test("gives each number's place, and whether it is money", () => {
  expect(findNumbers("Refund $1,250.50 for 3 items")).toStrictEqual([
    { value: 1250.5, start: 7, end: 16, money: true },
    { value: 3, start: 21, end: 22, money: false },
  ]);
});

test.each([
  ["1.5k, 2 million, $3m and 5m of cable", [1500, 2e6, 3e6, 5]],
  ["转10万元，再转１２０块，共3.5亿", [1e5, 120, 3.5e8]],
  ["两百零五元、三百五、一万五千、十二个、三块五、三点五万", [205, 350, 15000, 12, 3.5, 35000]],
  ["twenty-one, a hundred and five, two dozen, one thousand two hundred", [21, 105, 24, 1200]],
  ["-4, -$5, USD20, 7 EUR, 2kg, x3, 15%", [-4, -5, 20, 7, 2, 3, 15]],
  ['{"ids":[100,200],"n":1,"m":2.50}', [100, 200, 1, 2.5]],
  ["A17 A-17 17B 1.2.3 12:30 20-30 1/2 2026-03-05 March 5; 2026年3月5日", []],
  ["看一下，十分感谢，千万别，万一，500多，三四百，几十个，一块儿", []],
  ["two fifty, someone, 9007199254740993", []],
])("reads the numbers in %s", (text, wanted) => {
  expect(findNumbers(text).map(({ value }) => value)).toStrictEqual(wanted);
});

test.each([
  "2026-03-05",
  "2026/3/5",
  "２０２６年３月５日",
  "二〇二六年三月五号",
  "March 5th, 2026",
  "5th of March 2026",
  "05-Mar-2026",
])("reads the date %s", (written) => {
  expect(findDates(`by ${written}.`)).toStrictEqual([{ value: "2026-03-05", start: 3, end: 3 + written.length }]);
});

test("leaves out dates that are unclear, incomplete, unreal or part of an id", () => {
  expect(findDates("03/04/2026, March 5, 十二月一号, 2026-02-30, INV-2026-03-05")).toStrictEqual([]);
});
