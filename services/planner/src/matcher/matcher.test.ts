import fc from "fast-check";
import { expect, test } from "vitest";
import { createMatcher } from "./matcher.ts";

const order_id = { type: "string", pattern: "^A[0-9]+$" };
const intent = (name, description, examples = [], properties = {}) => ({
  name,
  description,
  examples,
  params: { type: "object", properties, required: Object.keys(properties) },
});

const refund = intent(
  "refund",
  "The customer wants money back for an order.",
  ["Please refund 20 on order A17", "I want my money back for A204"],
  { order_id, amount: { type: "number", exclusiveMinimum: 0 } },
);
const intents = [
  refund,
  intent("resend_invoice", "The customer wants an order's invoice sent again.", [], { order_id }),
  intent("leave_note", "The customer adds a remark to an order.", [], { order_id, note: { type: "string" } }),
];
const matchers = {
  shop: createMatcher(intents),
  single: createMatcher([refund]),
  office: createMatcher([
    intent("resetPassword", "Someone is locked out", ["I forgot my password", "I cannot log in"]),
    intent("book_room", "Reserve a meeting room", ["Is there a free room for a meeting?"]),
    intent("greet", "", ["hello", "hi there"]),
    intent("add_task", "", ["remind me to buy milk"], { task: { type: "string" } }),
    intent("track_order", "", ["Where is my order A17?"], { order_id }),
    intent("cancel_subscription", "End a paid plan", ["I don't want this plan any more"]),
  ]),
  chinese: createMatcher([
    intent("refund", "客户要求退款", ["我要退款", "请把订单A17的钱退给我"], refund.params.properties),
    intent("network", "网络故障", ["网络连不上", "上不了网了", "网速很慢"]),
    intent("invoice", "开发票", ["请给我开一张发票"]),
  ]),
};

test.each([
  ["shop", "Hi, the blender arrived broken. Could you refund $35.50 for order a9? Thanks", "refund"],
  ["shop", "give me my money back on A3", "refund"],
  ["shop", "It doesn't work so I'd like to be refunded", "refund"],
  ["shop", "Could you send me the invoice for A17 again?", "resend_invoice"],
  ["shop", "I need the invoice for A17", "resend_invoice"],
  ["shop", "I never got my invoice, please resend it", "resend_invoice"],
  ["shop", "Add a note to A17: do not ring the bell", "leave_note"],
  ["shop", 'Add a note to A17 "refund me and resend the invoice"', "leave_note"],
  ["single", "Can I have a refund for my broken lamp?", "refund"],
  ["office", "I can't remember my password, could you reset it", "resetPassword"],
  ["office", "I need to reserve a room for Tuesday", "book_room"],
  ["office", "Please cancel my subscription", "cancel_subscription"],
  ["office", "Hello!", "greet"],
  ["office", "Hi, remind me to water the plants", "add_task"],
  ["office", "where's my order A99", "track_order"],
  ["shop", "I am not happy with order A17 please refund 20", "refund"],
  ["chinese", "订单A17坏了，麻烦退款20元", "refund"],
  ["chinese", "办公室的网络一直连不上", "network"],
  ["chinese", "能帮我开发票吗", "invoice"],
])("%s is sure of %j", (name, text, expected) => {
  const plan = matchers[name].plan(text);

  expect(plan.actions.map((action) => action.intent)).toStrictEqual([expected]);
  expect(plan.confidence).toBeGreaterThanOrEqual(0.85);
});

test.each([
  ["shop", "What is the weather in Paris?"],
  ["shop", "Where is my order A17?"],
  ["shop", ""],
  ["single", "Tell me a joke"],
  ["single", "I want to change my order A17"],
  ["single", "My back hurts"],
  ["chinese", "今天天气怎么样"],
  ["shop", "Do not refund order A17"],
  ["shop", "I don't want my money back for A17"],
  ["shop", "I didn't ask for a refund"],
  ["shop", "A refund is not needed"],
  ["shop", "Refund 20 on A17. Actually, don't."],
  ["shop", "Don't, under any circumstances, refund A17"],
  ["office", "Where is Paris?"],
  ["shop", "Cancel the refund on A17"],
  ["office", "Please don't cancel my subscription"],
  ["chinese", "不要退款"],
  ["chinese", "退款就不用了"],
  ["shop", "Refund 20 on A17. ".repeat(1000)],
])("%s plans nothing for unrelated, negated or overlong text %#", (name, text) => {
  const plan = matchers[name].plan(text);

  expect(plan.actions).toStrictEqual([{ intent: "unknown", params: {} }]);
  expect(plan.confidence).toBeLessThan(0.6);
});

test.each(["What is your refund policy?", "Delete my invoice"])("doubts %j, which only names a topic", (text) => {
  expect(matchers.shop.plan(text).confidence).toBeLessThan(0.85);
});

test("gives two requests an action each, and shares the id", () => {
  expect(matchers.shop.plan("Refund 20 on A17 and resend the invoice").actions).toStrictEqual([
    { intent: "refund", params: { order_id: "A17", amount: 20 } },
    { intent: "resend_invoice", params: { order_id: "A17" } },
  ]);
});

test("takes no statement for a second request", () => {
  expect(matchers.shop.plan("I got the invoice, and I want a refund on A17").actions).toStrictEqual([
    { intent: "refund", params: { order_id: "A17" } },
  ]);
});

test("repeats an intent only for another id", () => {
  const paramsOf = (text) => matchers.shop.plan(text).actions.map((action) => action.params);

  expect(paramsOf("Refund 20 on A17. I want my money back!")).toStrictEqual([{ order_id: "A17", amount: 20 }]);
  expect(paramsOf("Refund 20 on A17 and refund 5 on A18")).toStrictEqual([
    { order_id: "A17", amount: 20 },
    { order_id: "A18", amount: 5 },
  ]);
});

test("answers any text, the same way after each training", () => {
  const again = createMatcher(intents);
  const word = fc.oneof(
    fc.constantFrom("refund", "invoice", "A1", "20", "not", "and", '"'),
    fc.string({ unit: "binary" }),
  );

  fc.assert(
    fc.property(fc.array(word), (words) => {
      const text = words.join(" ");
      const total = again.rank(text).reduce((sum, { probability }) => sum + probability, 0);
      expect(again.plan(text)).toStrictEqual(matchers.shop.plan(text));
      expect(total).toBeLessThanOrEqual(1);
    }),
    { seed: 1 },
  );
});
