import { expect, test } from "vitest";
import { createValueReader } from "./values.ts";

const id = { type: "string", pattern: "^A[0-9]+$" };
const count = { type: "integer", minimum: 1, maximum: 30 };
const schemas = {
  refund: { order_id: id, amount: { type: "number", exclusiveMinimum: 0 } },
  digits: { order_id: { type: "string", pattern: "^\\d+$" }, amount: { type: "number" } },
  move: { from_account: id, to_account: id },
  stay: { nights: count, guests: count, day: { type: "string", format: "date" } },
  mail: { address: { type: "string", format: "email" }, copies: count },
  ship: { speed: { enum: ["standard", "next_day"] }, gift_wrap: { type: "boolean" } },
  note: { order_id: id, note: { type: "string" } },
  person: { name: { type: "string" }, city: { type: "string" } },
  code: { coupon: { type: "string", pattern: "^[A-Z]{4}$" }, ticket: { type: "string", pattern: "^INC-\\d+$" } },
};

test.each([
  ["refund", "refund $1,250.50 on a17.", { order_id: "A17", amount: 1250.5 }],
  ["refund", "refund A17", { order_id: "A17" }],
  ["refund", "订单A17退款20元", { order_id: "A17", amount: 20 }],
  ["refund", "refund 20 or 30 on order A17 or A18", {}],
  ["refund", "refund 20 on A17, not A18", { order_id: "A17", amount: 20 }],
  ["refund", "refund A17, it came 3 days late with 2 mugs broken", { order_id: "A17" }],
  ["refund", "refund $20 of the 45 I paid on 2026-03-05", { amount: 20 }],
  ["refund", "refund the one I got, A17", { order_id: "A17" }],
  ["refund", "refund order 1234", {}],
  ["refund", "refund 0 on BA17", {}],
  ["refund", "refund -20 on A17", { order_id: "A17" }],
  ["digits", "refund 20 on order 1234", { order_id: "1234", amount: 20 }],
  ["digits", "refund 20", {}],
  ["move", "move it to A2 from A1", { from_account: "A1", to_account: "A2" }],
  ["move", "move A1 A2", {}],
  ["stay", "2 guests, 3 nights from 5 March 2026", { guests: 2, nights: 3, day: "2026-03-05" }],
  ["stay", "for 2 guests 3 nights", { guests: 2, nights: 3 }],
  ["stay", "guests 2 nights 3", { guests: 2, nights: 3 }],
  ["stay", "book for 3", {}],
  ["stay", "99 nights", {}],
  ["mail", "send 2 to ann7@example.com.", { address: "ann7@example.com", copies: 2 }],
  ["ship", "Next day, no gift wrap", { speed: "next_day", gift_wrap: false }],
  ["ship", "standard or next-day, with gift wrap", { gift_wrap: true }],
  ["note", 'note on A17: "same door as A18"', { order_id: "A17", note: "same door as A18" }],
  ["note", "A17 isn't Ann's", { order_id: "A17", note: "A17 isn't Ann's" }],
  ["person", "Ann from Oslo", {}],
  ["person", 'name "Ann", city "Oslo"', { name: "Ann", city: "Oslo" }],
  ["code", "help with inc-42", { ticket: "INC-42" }],
  ["code", "help with coupon save", { coupon: "SAVE" }],
])("reads the %s params of %j", (name, text, expected) => {
  const properties = schemas[name];

  const values = createValueReader({ properties, required: Object.keys(properties) }).read(text);

  expect(values).toStrictEqual(expected);
});

test.each(["Total due: EUR 9,200.00", "Total due: 9200.00 EUR"])("reads a sum and its currency in %s", (text) => {
  const properties = { amount: { type: "number" }, currency: { type: "string", enum: ["EUR", "USD"] } };

  expect(createValueReader({ properties }).read(text)).toStrictEqual({ amount: 9200, currency: "EUR" });
});
