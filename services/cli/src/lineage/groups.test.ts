import { expect, test } from "vitest";
import { addRequest, groupRequests } from "./groups.ts";

function group(texts) {
  const wordings = new Map();
  for (const text of texts) addRequest(wordings, text, "task");
  return groupRequests(wordings);
}

test("groups wordings of one wish, largest first, in English and Chinese", () => {
  const groups = group([
    "Do you sell gift cards?",
    "怎么开发票",
    "I want to change my delivery address",
    "Please change the address for order A17",
    "Can I change my address?",
    "can i CHANGE my address",
    "请帮我开发票",
    "能给订单开一张发票吗",
    "I would like a gift card for my aunt",
    "Tell me a joke",
  ]);

  expect(groups.map(({ count, words }) => [count, words[0]])).toEqual([
    [4, "change"],
    [3, "发票"],
    [2, "gift"],
    [1, "tell"],
  ]);
});

test("keeps each of many requests that share one word, and are otherwise unlike", () => {
  const word = (number) => `w${String(number).replace(/\d/g, (digit) => "bcdfghjkmn"[digit])}`;
  const texts = Array.from(
    { length: 20_000 },
    (_, index) =>
      `order ${[0, 1, 2].map((part) => word(3 * (index >> 1) + part)).join(" ")} ${index % 2 ? "soon" : ""}`,
  );

  expect(new Set(group(texts).map(({ count }) => count))).toEqual(new Set([2]));
});
