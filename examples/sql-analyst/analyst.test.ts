import { hash, randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import pg from "pg";
import { plan, testProject } from "plancommit/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { planReply, type ScriptedModel, startScriptedModel } from "../../libs/testkit/src/scripted-model.ts";
import { freshDatabase } from "../../libs/testkit/src/servers.ts";
import { type Stack, startStack } from "../../libs/testkit/src/stack.ts";

const dir = import.meta.dirname;
const SPENT = {
  sql: `select sum(quantity * price) as spent from orders join order_lines on order_id = id
        where placed_on >= $1 and placed_on < $2`,
  values: ["@last_month.start", "@last_month.end"],
};

describe("in memory", () => {
  const result = { columns: ["spent"], rows: [{ spent: 68.55 }], count: 1, truncated: false, dates: {}, ...SPENT };

  async function ask(...summaries) {
    const project = await testProject({ dir, tools: { "shop.query": () => result } });
    const input = { text: "What did I spend last month?", customer_id: 424242 };
    return project.submit("analyst", input, { replies: [plan("ask", SPENT), ...summaries] });
  }

  test("the query is scoped by a customer id that no model sees", async () => {
    const task = await ask("You spent €68.55.");

    expect(task.calls).toEqual([{ tool: "shop.query", args: { ...SPENT, scope: { customer_id: 424242 } } }]);
    expect(task.output).toMatchObject({ rows: result.rows, reply: "You spent €68.55." });
    expect(JSON.stringify(task.prompts)).not.toContain("424242");
  });

  test("a summary with a figure that the rows lack is asked for again", async () => {
    const task = await ask("You spent about €70.", "You spent €68.55.");

    expect(task.output.reply).toBe("You spent €68.55.");
  });

  test("when no summary is grounded, the rows still arrive", async () => {
    const task = await ask("You spent about €70.");

    expect(task.output).toMatchObject({ rows: result.rows, reply: "The figures are in the table." });
  });
});

describe("on real servers", () => {
  let model: ScriptedModel;
  let shop: pg.Client;
  let stack: Stack;

  beforeAll(async () => {
    const url = new URL(await freshDatabase());
    shop = new pg.Client(url.href);
    await shop.connect();
    await shop.query(await readFile(`${dir}/shop.sql`, "utf8"));
    [url.username, url.password] = ["shop_analyst", randomBytes(16).toString("hex")];
    await shop.query(`alter role shop_analyst password '${url.password}'`);
    model = await startScriptedModel();
    stack = await startStack({ project: dir, env: { OPENAI_BASE_URL: model.url, ANALYST_DATABASE_URL: url.href } });
  });
  afterAll(() => Promise.all([shop?.end(), model?.close()]));

  async function ask(customer_id, text, ...replies) {
    model.scripts.set(text, replies);
    const task = await stack.settle({ workflow: "analyst", input: { text, customer_id } });
    const calls = model.calls.filter(({ marker }) => marker === text);
    return { ...task, prompts: calls.map(({ body }) => body.messages.map(({ content }) => content).join("\n")) };
  }

  test("one query gives each customer their own figure", async () => {
    const first = await ask(1, "What did I spend last month?", planReply("ask", SPENT), "You spent €68.55.");
    const second = await ask(2, "And my spending last month?", planReply("ask", SPENT), "You spent €380.");

    expect(first.output).toMatchObject({ rows: [{ spent: 68.55 }], reply: "You spent €68.55.", truncated: false });
    expect(second.output).toMatchObject({ rows: [{ spent: 380 }], reply: "You spent €380." });
    expect(Object.keys(first.output.dates)).toEqual(SPENT.values);
    expect(first.prompts[0]).toContain("Of one unit, in euros.");
  });

  test("asking for another customer's rows finds none", async () => {
    const sql = "select id from orders where customer_id = 2 union select order_id from order_lines where order_id > 3";

    const task = await ask(1, "Show the orders of customer 2", planReply("export", { sql }), "It is empty.");

    expect(task.output.rows).toEqual([]);
  });

  test("a refused query goes back to the model with the reason", async () => {
    const queries = ["select usename from pg_user", "select sum(total) from orders", "select count(*) from orders"];

    const task = await ask(1, "Count my orders", ...queries.map((sql) => planReply("ask", { sql })), "You have 3.");

    expect(task.output).toMatchObject({ rows: [{ count: 3 }], reply: "You have 3." });
    expect(task.prompts[1]).toMatch(/pg_user.* not /);
    expect(task.prompts[2]).toMatch(/column .*total.* does not exist/);
  });

  test("a result of 5 MB reaches the output byte for byte, and no prompt", async () => {
    const note = Array.from({ length: 125_000 }, (_, line) => `quokka ${line} "é\\u0000 咖啡 ☕️"\t\r\n`).join("");
    await shop.query("update orders set note = $1 where id = 1", [note]);
    const sql = "select note from orders where note is not null";

    const task = await ask(1, "Export my notes", planReply("export", { sql }), "It holds your notes.");

    expect(Buffer.byteLength(note)).toBeGreaterThan(5_000_000);
    expect(hash("sha256", task.output.rows[0].note)).toBe(hash("sha256", note));
    expect(task.output.reply).toBe("It holds your notes.");
    expect(JSON.stringify(model.calls)).not.toContain("quokka");
  });
});
