import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { planReply, startScriptedModel } from "@plancommit/testkit/scripted-model";
import { builtCommand } from "@plancommit/testkit/servers";
import { writeProject } from "@plancommit/testkit/stack";
import { workflowFrom } from "@plancommit/workflow/compile";
import { afterAll, expect, test } from "vitest";
import { DESK, OPERATOR, openShop } from "../desk.fixture.ts";
import { readCases } from "./read-cases.ts";

const dir = await writeProject({ "plancommit.yaml": OPERATOR, "workflows/desk.yaml": DESK });
const [model, shop] = await Promise.all([startScriptedModel(), openShop()]);
afterAll(() => Promise.all([model.close(), shop.close()]));

async function run(env, ...args) {
  const options = { cwd: dir, env: { PATH: process.env.PATH, ...env } };
  return promisify(execFile)(await builtCommand(), ["eval", ...args], options).catch((error) => error);
}

async function read(name, text) {
  await writeFile(join(dir, name), text);
  return (await readCases(join(dir, name), [workflowFrom(DESK)])).map(({ given }) => given);
}

test("measures a baseline and a sampled pass, reads facts, and runs no effect", async () => {
  await read(
    "two.yaml",
    `
- { text: Refund 20 on A1, expect: { params: { amount: 20 }, status: committed } }
- { name: "a <b> & \\0", text: Refund 20 on A404, expect: { status: committed } }`,
  );
  const sampled = [
    "not JSON",
    `Sure! ${planReply("refund", { id: "A1", amount: 20 })}`,
    planReply("refund", { id: "A1", amount: 2 }),
  ];
  model.respond = ({ body: { messages, temperature } }) => {
    const [id] = /A\d+/.exec(messages.at(-1).content);
    return (temperature > 0 && id === "A1" && sampled.shift()) || planReply("refund", { id, amount: 20 });
  };
  const env = { MODEL_URL: model.url, SHOP_URL: shop.url };

  const { code, stdout } = await run(
    env,
    "two.yaml",
    "-n",
    "2",
    "--concurrency",
    "1",
    "--junit",
    "out/junit.xml",
    "--json",
  );
  const lenient = await run(env, "two.yaml", "-n", "1", "--min-accuracy", "50%");

  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    baseline: { runs: 4, accuracy: 0.5, replies: 4, format_failures: 0, repairs: 0, agreement: 1, tokens: 1760 },
    sampled: { runs: 4, accuracy: 0.25, replies: 5, format_failures: 1, repairs: 1, agreement: 0.75 },
  });
  expect([code, lenient.code]).toEqual([1, undefined]);
  expect(lenient.stdout).toContain('status: expected "committed", got "rejected"');
  expect(new Set(shop.requests)).toEqual(new Set(["GET /orders/A1", "GET /orders/A404"]));
  const xml = await readFile(join(dir, "out/junit.xml"), "utf8");
  expect(xml).toContain('<testsuite name="sampled" tests="2" failures="2"');
  expect(xml).toContain('name="a &#60;b&#62; &#38; \ufffd"');
});

test("names the variable that a call needs", async () => {
  await read("one.jsonl", '{"text": "Refund 20 on A1", "intent": "refund"}');

  expect(await run({}, "one.jsonl")).toMatchObject({ code: 2, stderr: expect.stringContaining("MODEL_URL") });
});

test("reads the same case from YAML, JSON Lines and a spreadsheet's CSV", async () => {
  const expected = { intent: "refund", params: { amount: 12.5 }, status: "committed" };
  const given = { text: "退款; 12,50", input: { customer: "007" }, expect: expected };
  const csv =
    '\ufeffOur cases;;;;\r\nText;Customer;Expected intent;params.amount;Status\r\n;;;;\r\n"退款; 12,50";007;Refund;12,50;Committed\r\n';

  const all = [
    await read("a.yaml", JSON.stringify([given])),
    await read("a.jsonl", JSON.stringify(given)),
    await read("a.csv", csv),
  ];

  for (const cases of all) expect(cases).toMatchObject([{ ...given, expect: { ...expected, intent: ["refund"] } }]);
});

test.each([
  ["b.yaml", "- text: Hi\n  expect: { intnet: refund }", /b\.yaml:2:\d+: .*intent/],
  ["c.yaml", "- { text: Hi, expect: { intent: refnud } }", /has no intent "refnud"/],
  ["d.yaml", "- { expect: { intent: refund } }", /The input does not fit desk/],
  ["e.yaml", "", /e\.yaml/],
  ["b.csv", "text,intent\nHi,refund\nHello,", /b\.csv:3: .*expects nothing/],
  ["c.csv", "text;intent;params.amount\nHi;refund;1,250", /c\.csv:2: .*may be 1250 or 1\.250/],
])("refuses %s, naming the cause", async (name, text, message) => {
  await expect(read(name, text)).rejects.toThrow(message);
});
