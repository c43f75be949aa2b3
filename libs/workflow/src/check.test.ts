import fc from "fast-check";
import { expect, test } from "vitest";
import { checkWorkflow } from "./check.ts";
import { parseOperator } from "./operator.ts";

const operator = parseOperator(`
models:
  default: { base_url: "http://127.0.0.1/v1", model: small }
tools:
  orders.get:
    kind: http
    url: http://127.0.0.1/orders/{order_id}
    effect: read
    result:
      type: object
      properties:
        total: { type: number }
        lines: { type: array, items: { type: object, properties: { sku: { type: string } } } }
  payments.refund:
    kind: http
    url: http://127.0.0.1/refunds
    args:
      type: object
      properties: { amount: { type: number }, how: { enum: [card, cash] } }
      required: [amount]
`);

const SOUND = `name: shop
input:
  text: { type: string }
  customer: { type: string, hidden: true }
plan:
  prompt: Help.
  examples: [{ text: Refund 5 on A1, actions: [{ intent: refund, params: { order_id: A1, amount: 5 } }] }]
session:
  variables: { last: { type: string } }
review:
  queues:
    default: { expires: 1h, escalate_to: boss }
    boss: { expires: 1d, urgent: params.amount > 500 }
intents:
  refund:
    params:
      order_id: { type: string, pattern: "^A[0-9]+$" }
      amount: { type: number }
    facts:
      - { id: order, tool: orders.get, args: { order_id: params.order_id } }
    rules:
      - { when: params.amount > facts.order.total, then: reject }
      - { when: size(steps.draft) < 99, then: approve }
    limits:
      - { max: 5, per: day }
    steps:
      - { id: draft, prompt: "Thank {{ input.text }}" }
      - id: pay
        tool: payments.refund
        each: facts.order.lines
        when: item.sku != ""
        args: { amount: params.amount, how: '"card"' }
    set: { last: params.order_id }
    reply: |
      Done: {{ steps.pay.size }}
      for {{ params.order_id | upcase }}
`;

const check = (text, files = {}, against = operator) =>
  checkWorkflow({ file: "workflows/shop.yaml", text, files }, against);
const brief = (problems) => problems.map(({ severity, line, message }) => `${line} ${severity} ${message}`);

const MISTAKES = [
  ["name: shop", "name: my.shop", 1, "Write this name as"],
  ["text: { type: string }", "text: { type: float }", 3, "Expected one of: string, number"],
  ["hidden: true", "hidden: true, grounded: true", 4, 'Unknown key "grounded"'],
  ["  prompt: Help.", "  promt: Help.", 6, 'Unknown key "promt". Did you mean "prompt"?'],
  ["last: { type: string }", "last: { type: string, default: 5 }", 9, "does not fit its field"],
  ["expires: 1h", "expires: 60", 12, "Expected a duration"],
  ["params.amount > 500", "params.amont > 500", 13, 'There is no param "amont". Did you mean "amount"?'],
  ["{ order_id: params.order_id } }", "{ id: params.order_id } }", 20, 'needs the argument "order_id"'],
  ["facts.order.total", "facts.order.totl", 22, 'has no "totl". Did you mean "total"?'],
  ["size(steps.draft)", "size(steps.pay)", 23, "steps.pay is not there yet"],
  ["max: 5, per: day", "per: day", 25, '"max" is required'],
  ["{{ input.text }}", "{{ input.customer }}", 27, "input.customer is hidden"],
  ["item.sku", "item.skew", 31, 'Did you mean "sku"?'],
  [`'"card"'`, `'"gold"'`, 32, 'must be one of "card", "cash"'],
  ["set: { last:", "set: { lest:", 33, 'no session variable "lest"'],
  ["| upcase", "| upcas", 36, 'Unknown filter "upcas". Did you mean "upcase"?'],
];

test("finds nothing wrong with a sound workflow, however it was saved", () => {
  expect([check(SOUND), check(`\uFEFF${SOUND.replaceAll("\n", "\r\n")}`)]).toStrictEqual([[], []]);
});

test("reports every mistake at once, each once and at its line", () => {
  const text = MISTAKES.reduce((changed, [right, wrong]) => changed.replace(right, wrong), SOUND);

  expect(check(text)).toMatchObject(
    MISTAKES.map(([, , line, words]) => ({ severity: "error", line, message: expect.stringContaining(words) })),
  );
});

test.each([
  ["  prompt: Help.", "\tprompt: Help.", 6, "has a tab"],
  ["name: shop", "name:\u00a0shop", 1, "no-break space"],
  ["name: shop", "```yaml\nname: shop", 1, "Markdown fence"],
  ["  prompt: Help.", "  prompt: Help.\n  prompt: More.", 7, "there twice"],
  ["  prompt: Help.", "  prompt: 'Help.", 6, "Missing closing 'quote"],
  ["  prompt: Help.", "  prompt: Order #{{ id }}", 6, "as a comment"],
  ["  prompt: Help.", "  prompt: *help", 6, "names no anchor"],
  ["  prompt: Help.", "  model: defualt", 6, 'Did you mean "default"?'],
  ["  prompt: Help.", "  prompt: { file: help.md }", 6, 'Cannot read "help.md"'],
  ["amount: 5 }", "amount: five }", 7, "amount must be number"],
  ["boss: { expires: 1d,", "boss: { expires: 1d, escalate_to: boss,", 13, "cycle: boss → boss"],
  ["intents:", "intents:\n  unknown: {}", 15, "built in"],
  ["^A[0-9]+$", "^A[0-9+$", 17, "Invalid regular expression"],
  ["tool: orders.get,", "tool: order.get,", 20, 'Unknown tool "order.get". Did you mean "orders.get"?'],
  ["orders.get, args: { order_id: params.order_id }", "payments.refund, args: { amount: 1 }", 20, "must be read-only"],
  ["{ order_id: params.order_id } }", "{ order_id: facts.order } }", 20, "facts.order is not there yet"],
  ["> facts.order.total", '> "100"', 22, "cannot be compared"],
  ["then: reject", "then: reject, approvers: 2", 22, "only with then: human"],
  ["then: reject", "then: humn, approvers: 2", 22, "Expected one of"],
  ["      - { max: 5, per: day }", "      - { max: 5, per: day }\n      - { max: 9, per: week }", 26, "its own name"],
  ["      - id: pay", "      - { id: draft, prompt: Again }\n      - id: pay", 28, 'Two steps have the id "draft"'],
  ['when: item.sku != ""', "when: ! has(item.sku)", 31, 'leading "!"'],
  ['when: item.sku != ""', "when: item.sku", 31, "where boolean is needed"],
  ['when: item.sku != ""', "when: item.sku !=", 31, "Invalid expression"],
  ['when: item.sku != ""', "undo: { tool: orders.get, args: { order_id: steps.pay.id } }", 31, "cannot undo"],
  ["amount: params.amount,", "amount: params.order_id,", 32, "the tool takes number"],
  ["amount: params.amount,", "amount: params.amount, why: 1,", 32, 'no argument "why"'],
  ["amount: params.amount,", "amount: 010,", 32, "leading zero"],
  [`'"card"'`, "card", 32, `for text, '"card"'`],
  ["last: params.order_id", "last: input.customer", 33, "a model reads the session's variables"],
  ["    set:", "    output: { reply: 1 }\n    set:", 33, "joins its output"],
  ["{{ steps.pay.size }}", "{{ item }}", 35, "only in a step with `each`"],
  ["for {{", "{% if %} {{", 36, "Invalid template"],
])("reports %j changed to %j", (right, wrong, line, words) => {
  const [first] = check(SOUND.replace(right, () => wrong));

  expect(first).toMatchObject({ severity: "error", line, message: expect.stringContaining(words) });
});

test.each([
  ["then: reject", "then: approve", "23 warning", "several approve rules"],
  [
    "amount: { type: number }",
    "amount: { type: number }\n      to: { type: object, optional: true }",
    "19 warning",
    "nested",
  ],
  ["last: params.order_id", "last: session.last", "33 warning", "may be absent"],
  ["then: reject", "then: human, queue: bos", "22 warning", 'Did you mean "boss"?'],
])("warns of %j changed to %j", (right, wrong, start, words) => {
  const [warning, ...others] = brief(check(SOUND.replace(right, wrong)));

  expect([warning.startsWith(start), warning.includes(words), others]).toStrictEqual([true, true, []]);
});

test("refuses an undo on a read, and anything but a reply in a direct intent", () => {
  const problems = check(`name: shop
intents:
  look:
    steps: [{ id: a, tool: orders.get, args: { order_id: 1 }, undo: { tool: payments.refund, args: { amount: 1 } } }]
  poem: { direct: true, rules: [{ when: true, then: human }], reply: { prompt: Rhyme } }`);

  expect(brief(problems)).toStrictEqual([
    "4 error intents.look.steps[0].undo: orders.get only reads, so there is nothing to undo.",
    "5 error intents.poem.rules: A direct intent is not reviewed, so it cannot have rules.",
  ]);
});

test("without a default model the matcher plans, but nothing can be written", () => {
  expect(brief(check(SOUND, {}, { ...operator, models: {} }))).toStrictEqual([
    '27 error intents.refund.steps[0].model: This needs a model, and plancommit.yaml has none named "default".',
  ]);
});

test("reports a side file's mistake in that file", () => {
  const problems = check("name: a\nintents: { b: { reply: { file: texts/b.md } } }", {
    "texts/b.md": "Hi\r\n{{ params.c }}",
  });

  expect(problems).toMatchObject([{ file: "workflows/texts/b.md", line: 2 }]);
});

test("a damaged file gives problems, never an exception", () => {
  const scraps = ["", "null", "[]", "{}", "5", "-1", "x", "[x]", "{ file: 5 }", "&a [*a]", "constructor", "__proto__"];
  const spots = [...SOUND.matchAll(/\{ [^{}]* \}|[\w.]+/g)];
  const damage = fc.tuple(fc.constantFrom(...spots), fc.constantFrom(...scraps));
  const property = fc.property(damage, ([spot, scrap]) => {
    const problems = check(SOUND.slice(0, spot.index) + scrap + SOUND.slice(spot.index + spot[0].length));
    for (const { line } of problems) expect(line).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
