import { describe, expect, test } from "vitest";
import { parseReply } from "./parse-reply.ts";

const text = { type: "string" };
const object = (properties, required = Object.keys(properties)) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});
const schema = object(
  {
    intent: { type: "string", enum: ["pay_bill", "stop_bill", "查询"] },
    ref: { ...text, aliases: ["invoice", "单号"] },
    amount: { type: "number", minimum: 0 },
    currency: { enum: ["USD", "EUR", "CNY", "KWD", "CAD"] },
    quantity: { type: "integer" },
    confidence: { type: "number", minimum: 0, maximum: 1 },
    on_hold: { type: "boolean" },
    due: { type: "string", format: "date" },
    note: text,
    tags: { type: "array", items: text },
    to: object({ name: text }),
  },
  ["intent", "ref"],
);
const base = { intent: "pay_bill", ref: "B-7" };
const A = JSON.stringify(base);
const B = JSON.stringify({ ...base, ref: "B-8" });
const fenced = (body, tag = "json") => `\`\`\`${tag}\n${body}\n\`\`\``;
const withFields = (fields) => `{"intent": "pay_bill", "ref": "B-7", ${fields}}`;
const outcome = (reply, against = schema) => {
  const result = parseReply(reply, against);
  return result.ok ? result.value : result.code;
};

describe("finds the answer", () => {
  test.each([
    fenced(A, "jsonc"),
    `~~~\n${A}\n~~~`,
    `\`\`\`json${A}\`\`\``,
    `\`\`\`json\n${A}`,
    `${fenced("function f() { return {a: 1}; }", "js")}\n${fenced(A)}`,
    `${fenced("curl -d '{\"q\": 1}' $HOST", "bash")}\n${fenced(A)}`,
    `[Plan] ${A}`,
    `[1] says so. ${A}`,
    `{name} is a placeholder. ${A}`,
    `It's {not: really json, is it}. ${A} That's all :-}`,
    `${A}\nNote: "ref" is from the e-mail.`,
    `${A}\n\nConfidence: high`,
    `${A} The message ended in "{".`,
    `${A} I ignored a stray {`,
    `The format is {"intent": ..., "ref": ...}:\n${A}`,
    `The lookup gave {"ref": "B-7", "state": "open"}. ${A}`,
    `For {"ref": "B-7"}: ${A}`,
    `The lookup gave [] and {}. ${A}`,
    `好的，计划如下：${A}。`,
    `<answer>${A}</answer>`,
    `<THINK>${B}</THINK><think>or {"intent": "</think>${A}`,
    `<reasoning>${B}</reasoning>${A}`,
    `Perhaps ${B}. No.</think>\n${A}`,
    `Perhaps {"intent": "stop... no.\n</think>\n${A}`,
    `${A}<reflection>Not ${B}</reflection>`,
    `[THINK]${B}[/THINK]${A}`,
    `<|channel|>analysis<|message|>${B}<|end|><|channel|>final<|message|>${A}`,
    `${fenced(B, "thinking")}\n${A}`,
    JSON.stringify(A),
    JSON.stringify(JSON.stringify(A)),
    JSON.stringify(fenced(JSON.stringify(base, null, 2))),
    `Here: ${JSON.stringify(A)}`,
    JSON.stringify(A).slice(1, -1),
    `{"plan": ${A}}`,
    `{"status": "ok", "data": {"output": [${A}]}}`,
    `{"name": "submit", "arguments": ${JSON.stringify(A)}}`,
    `{"reasoning": "It is due.", "answer": ${A}}`,
    `Plan: [[${A}]]`,
    `{"$schema": "x", "title": "Plan", "type": "object", "properties": ${A}, "additionalProperties": false}`,
    `{"type": "object", "properties": {"intent": {"type": "string", "enum": ["pay_bill"], "value": "pay_bill"}, "ref": {"type": "string", "value": "B-7"}}}`,
    `${fenced(JSON.stringify(schema))}\n${fenced(A)}`,
    `{"type": "object", "intent": "pay_bill", "ref": "B-7", "required": ["intent", "ref"]}`,
    `${A}${A}`,
    `${A} or, put another way, {ref: 'B-7', intent: 'PAY_BILL'}`,
    `{"intent": "pay_bill", "ref": "B-7", "ref": "B-7"}`,
    `{ // plan }\n"intent": "pay_bill" /* it's "due" */, # sure\n"ref": "B-7" // }\n}`,
    `{"intent": "pay_bill",, "ref": "B-7",\n}`,
    `{"intent": "pay_bill" "ref": "B-7"}`,
    `{\n intent: 'pay_bill'\n ref: 'B-7'\n}`,
    `{intent: pay_bill, ref: B-7}`,
    `｛“intent”：“pay_bill”，“ref”：“B-7”｝`,
    `｛＂intent＂：＂ｐａｙ＿ｂｉｌｌ＂，＂ref＂：＂B-7＂｝`,
    `{”intent”: ”pay_bill”, "ref": “B-7"}`,
    `\ufeff{\u00a0"int\u200bent":\u3000"pay_bill\u200b",\u2060"ref": "B-7"}`,
    `{"INTENT": " Pay-Bill ", "Invoice": "B-7"}`,
    `{"intent": "payBill", "单号": ["B-7"]}`,
    `{"intent": {"text": "pay_bill"}, "ref": {"type": "text", "text": "B-7"}}`,
    withFields(`"note": None, "amount": null, "to": null, "currency": null, "other": null, "explanation": "Due."`),
  ])("%j", (reply) => {
    expect(parseReply(reply, schema)).toMatchObject({
      ok: true,
      repairs: expect.arrayContaining([expect.any(String)]),
    });
    expect(outcome(reply)).toStrictEqual(base);
  });
});

describe("mends a field", () => {
  test.each([
    [`'note': 'it's the customers' "own" bill'`, { note: `it's the customers' "own" bill` }],
    [String.raw`'note': 'O\'Neill'`, { note: "O'Neill" }],
    [`“note”: “she said “no” and it’s final”`, { note: "she said “no” and it’s final" }],
    [`‘note’: ‘it’s late’`, { note: "it’s late" }],
    [`"note": "he said "yes", "no" and "maybe"", "amount": 1`, { note: 'he said "yes", "no" and "maybe"', amount: 1 }],
    [`"note": ""Pay" fails"`, { note: '"Pay" fails' }],
    [`"note": "Error "E42": disk full"`, { note: 'Error "E42": disk full' }],
    [`"note": "点击"支付"，没有反应"`, { note: '点击"支付"，没有反应' }],
    [`"note": "24"x36", framed"`, { note: '24"x36", framed' }],
    [`"note": "他说“好”，然后：走了",`, { note: "他说“好”，然后：走了" }],
    [`"note": "a\tb\r\nc"`, { note: "a\tb\r\nc" }],
    [String.raw`"note": "C:\Users\Mia"`, { note: String.raw`C:\Users\Mia` }],
    [`"tags": ["a" "b"\n"c",]`, { tags: ["a", "b", "c"] }],
    [`"tags": ［"甲"，"乙"］`, { tags: ["甲", "乙"] }],
    [`"tags": "late fee"`, { tags: ["late fee"] }],
    [`"tags": 0042`, { tags: ["0042"] }],
    [`"tags": [12345678901234567891, 1.10, {"text": "x"}]`, { tags: ["12345678901234567891", "1.10", "x"] }],
    [String.raw`"tags": "[\"a\", \"b\"]"`, { tags: ["a", "b"] }],
    [`"to": "{'Name': 'Bo'}"`, { to: { name: "Bo" } }],
    [`"to": [{"name": "Bo"}]`, { to: { name: "Bo" } }],
    [`"amount": １２．５`, { amount: 12.5 }],
    [`"amount": " 12 "`, { amount: 12 }],
    [`"amount": .5`, { amount: 0.5 }],
    [`"amount": {"value": "7"}`, { amount: 7 }],
    [`"amount": "$39.90"`, { amount: 39.9 }],
    [`"amount": "1,250,000"`, { amount: 1250000 }],
    [`"amount": "$1,250", "currency": "usd"`, { amount: 1250, currency: "USD" }],
    [`"amount": "1.250,50 €", "currency": "EUR"`, { amount: 1250.5, currency: "EUR" }],
    [`"amount": "EUR 12,50"`, { amount: 12.5 }],
    [`"amount": "￥１，２００", "currency": "CNY"`, { amount: 1200, currency: "CNY" }],
    [`"amount": "1.1万元"`, { amount: 11000 }],
    [`"amount": "三百五十"`, { amount: 350 }],
    [`"quantity": "1,200"`, { quantity: 1200 }],
    [`"quantity": "12 pcs"`, { quantity: 12 }],
    [`"quantity": "12.0"`, { quantity: 12 }],
    [`"confidence": "57.7 %"`, { confidence: 0.577 }],
    [`"On Hold": "YES"`, { on_hold: true }],
    [`"on-hold": "否"`, { on_hold: false }],
    [`"onHold": 0`, { on_hold: false }],
    [`"on_hold": TRUE`, { on_hold: true }],
    [`"due": "二〇二六年十二月一号"`, { due: "2026-12-01" }],
    [`"due": "2026/3/5"`, { due: "2026-03-05" }],
    [`"due": "March 5th, 2026"`, { due: "2026-03-05" }],
    [`"due": "Thursday, 5 Mar 2026"`, { due: "2026-03-05" }],
    [`"due": "25.12.2026"`, { due: "2026-12-25" }],
    [`"due": 20260305`, { due: "2026-03-05" }],
  ])("%s", (fields, wanted) => {
    expect(outcome(withFields(fields))).toStrictEqual({ ...base, ...wanted });
  });
});

describe("refuses", () => {
  test.each([
    ...[
      `"20 or 30"`,
      `"about 20"`,
      `"20+"`,
      `"~20"`,
      `"二十左右"`,
      `"三四百"`,
      `"几百"`,
      `"50%"`,
      `"1/2"`,
      `""`,
      `"1,250"`,
      `"12,50"`,
    ],
    ...[
      `"5 10"`,
      `"5m"`,
      `"(45)"`,
      `"-$5"`,
      `"two fifty"`,
      `"50 cents"`,
      `"0x10"`,
      `"Infinity"`,
      `"一块儿"`,
      `"1e999"`,
    ],
    ...[
      "1,250",
      "1 250",
      "20-30",
      "2 * 10",
      "NaN",
      "1e999",
      "007",
      "true",
      "[]",
      `{"min": 1, "max": 2}`,
      "0.12345678901234567891",
    ],
    ...[
      `"$5", "currency": "CNY"`,
      `"5元", "currency": "USD"`,
      `"1.250", "currency": "EUR"`,
      `"5 CAD", "currency": "USD"`,
    ],
    `{"value": 5, "unit": "thousand"}`,
  ])("the amount %s", (amount) => {
    expect(outcome(withFields(`"amount": ${amount}`))).toBe("invalid");
  });

  test.each([
    ...[`"quantity": 9007199254740993`, `"quantity": "9007199254740993"`, `"quantity": 1.8446744073709552e19`],
    ...[
      `"quantity": "1.000"`,
      `"quantity": "1.8e19"`,
      `"quantity": "$5"`,
      `"confidence": 85`,
      `"confidence": "high"`,
      `"on_hold": "maybe"`,
      `"on_hold": 2`,
    ],
    ...[
      `"due": "十二月一号"`,
      `"due": "5/6/2026"`,
      `"due": "26年3月5日"`,
      `"due": "2026-02-29"`,
      `"due": "March 2026"`,
    ],
    ...[
      `"due": "tomorrow"`,
      `"due": "before 2026-03-05"`,
      `"due": "Friday, 5 March 2026"`,
      `"currency": "US"`,
      `"currency": "$"`,
    ],
    ...[
      `"tags": "a, b"`,
      `"tags": "none"`,
      `"tags": "a", "b"`,
      `"tags": ["a", ...]`,
      `"tags": ["a",, "b"]`,
      `"on_hodl": true`,
    ],
    ...[`"note": "Ann" or "Bob"`, `"note": "a" + "b"`, `"note": "open, "amount": 5, "due": "x"`, `"note": true`],
    String.raw`"note": "C:\Users\new"`,
  ])("the field %s", (fields) => {
    expect(outcome(withFields(fields))).toBe("invalid");
  });

  test.each([
    ["empty", " \n\u200b"],
    ["no_answer", "I cannot help with that."],
    ["no_answer", `<think>${A}</think>`],
    ["no_answer", `${A}</think>Which bill?`],
    ["no_answer", `{"error": "overloaded"}`],
    ["no_answer", `{"rejected_plan": ${A}}`],
    ["no_answer", JSON.stringify({ ...schema, examples: [base] })],
    ["cut_off", A.slice(0, -1)],
    ["cut_off", `{"plan": ${A}`],
    ["cut_off", `[${A}, `],
    ["cut_off", `${A} Correction: {"intent": "stop`],
    ["cut_off", `<think>${A}`],
    ["ambiguous", `${fenced(A)}\nOr rather:\n${fenced(B)}`],
    ["ambiguous", `${A} Correction: {"ref": "B-8"}`],
    ["ambiguous", `${A} {"intent": "burn_bill", "ref": "B-7"}`],
    ["ambiguous", `[${A}, ${A}]`],
    ["ambiguous", `{"first": ${A}, "second": ${B}}`],
    ["ambiguous", `{"plan": ${A}, "approved": false}`],
    ["ambiguous", withFields(`"ref": "B-8"`)],
    ["ambiguous", withFields(String.raw`"r\u0065f": "B-8"`)],
    ["ambiguous", withFields(`"invoice": "B-8"`)],
    ["ambiguous", withFields(`"amount": 5, "amount": null`)],
    ["invalid", `${A}, "on_hold": true}`],
    ["invalid", `{"intent": "pay_bills", "ref": "B-7"}`],
    ["invalid", `{"intent": "pay", "ref": "B-7"}`],
    ["invalid", `{"intent": "不查询", "ref": "B-7"}`],
    ["invalid", `{"intent": ["pay_bill", "stop_bill"], "ref": "B-7"}`],
    ["invalid", `{"intent": "pay_bill", "ref": 2.026e+17}`],
    ["invalid", `{"intent": "pay_bill”, "ref": "B-7"}`],
    ["invalid", withFields(`'tags': ('a', 'b')`)],
    ["too_large", "[".repeat(65)],
    ["too_large", " ".repeat(1_000_001)],
  ])("as %s (%#)", (code, reply) => {
    expect(outcome(reply)).toBe(code);
  });

  test.each([
    ["length", "cut_off"],
    ["content_filter", "filtered"],
  ])("even valid JSON when the finish reason is %s", (finishReason, code) => {
    expect(parseReply(A, schema, { finishReason })).toMatchObject({ ok: false, code });
  });
});

describe("a plan with hundreds of intents", () => {
  const params = object({ order_id: text, amount: { type: "number" }, memo: { anyOf: [text, { type: "null" }] } });
  const action = (name, fields) => object({ intent: { type: "string", enum: [name] }, params: fields });
  const actions = { type: "array", items: { $ref: "#/$defs/action" } };
  const intents = Array.from({ length: 400 }, (_, at) => action(`intent_${at}`, params));
  const planSchema = {
    ...object({ analysis: text, actions, alternatives: actions, confidence: { type: "number" } }),
    $defs: { action: { anyOf: [...intents, action("unknown", object({}))] } },
  };
  const plan = (...list) => ({ analysis: "Late.", actions: list, alternatives: [], confidence: 0.9 });

  test("is fitted to the branch that its intent names", () => {
    const raw = plan({ Intent: "INTENT_399", params: { orderId: 17, amount: "20" } }, { intent: "unknown" });

    expect(parseReply(JSON.stringify(raw), planSchema)).toMatchObject({
      raw,
      value: plan(
        { intent: "intent_399", params: { order_id: "17", amount: 20, memo: null } },
        { intent: "unknown", params: {} },
      ),
    });
  });

  test("is told of that branch's faults alone", () => {
    const raw = plan({ intent: "intent_7", params: { order_id: null, memo: [] } }, { intent: "nope", params: {} });

    expect(parseReply(JSON.stringify(raw), planSchema)).toStrictEqual({
      ok: false,
      code: "invalid",
      reason:
        "The reply cannot be used: /actions/0/params/amount is required; /actions/0/params/order_id is required; " +
        "/actions/0/params/memo must be string; /actions/1/intent must be exactly one of the listed values.",
      missing: ["/actions/0/params/amount", "/actions/0/params/order_id"],
      raw,
    });
  });
});

test("reads lists, scalars, untagged unions and recursive schemas", () => {
  const tree = object({ size: { type: "integer" }, children: { type: "array", items: { $ref: "#" } } }, ["size"]);
  const either = object({ limit: { anyOf: [{ type: "integer" }, { type: "boolean" }] } });

  expect(outcome("Here: ['1', 2,]", { type: "array", items: { type: "integer" } })).toStrictEqual([1, 2]);
  expect(outcome("Yes", { type: "boolean" })).toBe(true);
  expect(outcome("{size: 1, children: {size: '2'}}", tree)).toStrictEqual({ size: 1, children: [{ size: 2 }] });
  expect(outcome('{"limit": "7"}', either)).toStrictEqual({ limit: 7 });
  expect(outcome('{"limit": "1"}', either)).toBe("invalid");
});

test("keeps __proto__ as a key", () => {
  expect(Object.keys(outcome("{'__proto__': {'admin': true}}", { type: "object" }))).toStrictEqual(["__proto__"]);
});
