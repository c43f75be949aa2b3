import { writeFile } from "node:fs/promises";
import { planReply } from "@plancommit/testkit/scripted-model";
import { until } from "@plancommit/testkit/until";
import { afterAll, afterEach, describe, expect, test } from "vitest";
import { button, decide, section, sees, startDesk, WORKFLOW } from "./desk.fixture.ts";

const desk = await startDesk();
const { stack } = desk;
const token = async (name, role) => (await stack.api("POST", "/v1/tokens", { name, roles: [role] })).body.secret;
const [ada, bob] = [await token("ada", "reviewer"), await token("bob", "reviewer")];
const shopper = await token("shop", "submitter");
let orders = 100;

afterAll(desk.close);
afterEach(async () => {
  await desk.closePages();
  Object.assign(desk.shop, { refunds: [], total: 900, losesMail: false });
  expect(desk.faults.splice(0)).toEqual([]);
});

/** Submits a request that the model answers with `reply`, given the order's id. */
function submit(reply, words = "Please refund") {
  const order = `A${orders++}`;
  desk.model.scripts.set(order, [reply(order)]);
  return stack.settle({ workflow: "support", input: { text: `${words} ${order}` } }, shopper);
}
const refund = (amount, words) => submit((order_id) => planReply("refund", { order_id, amount }), words);
const amounts = () => desk.shop.refunds.map((body) => JSON.parse(body).amount);

async function review(token, task, options) {
  const page = await desk.open(token, `/inbox?item=${task.review.id}`, options);
  await button(page, "Reject").waitFor();
  return page;
}

describe("the inbox", () => {
  test("shows what will run, and approves it only on a deliberate second key", async () => {
    const task = await refund(50);
    const page = await review(ada, task);

    expect(await section(page, "Facts").innerText()).toMatch(/orders.get.*total\s+900/s);
    expect(await section(page, "What will run").innerText()).toMatch(
      /payments.refund.*Irreversible.*amount\s+50.*mail.send.*Not known yet steps.pay.receipt/s,
    );
    for (const key of ["a", "a", "Enter", "Space"]) await page.keyboard.press(key);
    expect(await page.getByLabel("Comment").inputValue()).toBe("a\n ");
    expect((await stack.task(task.id)).seq).toBe(task.seq);
    await page.keyboard.press("Control+Enter");

    await stack.reaches(task.id, "committed");
    expect(amounts()).toEqual([50]);
    await sees(page, "Nothing is waiting");
  });

  test("is live, is walked with j and k, and rejects with a comment", async () => {
    const page = await desk.open(ada, "/inbox?queue=desk");
    await sees(page, "Nothing is waiting");
    const [first, second] = [await refund(60, "First"), await refund(70, "Second")];
    await page.getByRole("link", { name: "desk 2" }).waitFor();

    for (const [key, words] of [
      ["j", "Second"],
      ["k", "First"],
    ]) {
      await page.keyboard.press(key);
      await sees(section(page, "Request"), words);
    }
    await page.keyboard.press("r");
    await page.getByLabel("Comment").fill("Refunded by hand.");
    await page.keyboard.press("Control+Enter");

    expect((await stack.reaches(first.id, "rejected")).reason).toBe("Refunded by hand.");
    await sees(section(page, "Request"), "Second");
    expect((await stack.task(second.id)).status).toBe("awaiting_review");
    expect(amounts()).toEqual([]);
  });

  test("an edit shows its difference, refuses a bad value, and keeps every digit", async () => {
    const task = await refund(80);
    const page = await review(ada, task);
    await page.keyboard.press("e");
    await page.getByLabel("Account").fill("9007199254740993");
    await page.keyboard.press("Control+Enter");
    await sees(section(page, "What will run"), "9007199254740993");

    await button(page, "Edit").click();
    await page.getByLabel("Amount").fill("1,5");
    expect(await page.getByLabel("Amount").evaluate((field) => field.validationMessage)).toMatch(/Write a number/);
    await page.getByLabel("Amount").fill("-4");
    await button(page, "Save").click();
    await sees(page.getByRole("alert"), /amount/);
    await page.getByLabel("Amount").fill("40.5");
    await page.keyboard.press("Enter");
    await button(page, "Add to tags").click();
    await page.getByLabel("Tags 1", { exact: true }).fill("late");
    expect(await page.locator("del").allInnerTexts()).toEqual(["−   amount: 80"]);
    expect((await page.locator("ins").allInnerTexts()).join()).toMatch(/amount: 40.5.*"late"/s);
    await button(page, "Save").click();
    await sees(section(page, "What will run"), "40.5");
    await decide(page, "Approve");

    await stack.reaches(task.id, "committed");
    expect(amounts()).toEqual([40.5]);
    expect(desk.shop.refunds[0]).toContain('"account":9007199254740993');
  });

  test("gives a plan to a request that was not understood", async () => {
    const task = await submit(() => planReply("unknown", {}));
    const page = await review(ada, task);
    expect(await button(page, "Approve").isDisabled()).toBe(true);

    await button(page, "Edit").click();
    await button(page, "Add an action").click();
    await page.getByLabel("Intent").last().selectOption("refund");
    await page.getByLabel("Order id").fill("A7");
    await page.getByLabel("Amount").fill("5");
    await button(page, "Remove action 1").click();
    await button(page, "Save").click();

    const { plan } = await stack.reaches(task.id, "committed");
    expect(plan.actions).toEqual([{ intent: "refund", params: { order_id: "A7", amount: 5 } }]);
  });

  test("two reviewers see each other's claim and vote, and both must approve", async () => {
    const task = await refund(600);
    const [hers, his] = await Promise.all([review(ada, task), review(bob, task)]);

    await hers.keyboard.press("c");
    await sees(his, "ada is working on it.");
    expect(await button(his, "Approve").isDisabled()).toBe(true);
    await decide(hers, "Approve");
    await sees(his, "1 of 2 · ada");
    expect(amounts()).toEqual([]);
    await decide(his, "Approve");

    await stack.reaches(task.id, "committed");
    expect(amounts()).toEqual([600]);
  });

  test("a plan that someone else edits stays in view, and says who did", async () => {
    const task = await refund(90);
    const page = await review(ada, task);
    await page.keyboard.press("a");
    const actions = [{ intent: "refund", params: { order_id: "A1", amount: 490 } }];
    const { id, digest } = task.review;

    await stack.api("POST", `/v1/reviews/${id}/decision`, { decision: "edit", digest, actions }, bob);

    await sees(page, "Edited by bob.");
    expect(await section(page, "What will run").innerText()).toMatch(/amount\s+90/);
    expect(await button(page, "Approve").count()).toBe(0);
    await button(page, "Open what waits now").click();
    await sees(section(page, "What will run"), "490");
  });

  test("a page that has lost its stream learns who decided when it tries", async () => {
    const task = await refund(91);
    const page = await desk.open(ada, "/tasks");
    await page.route("**/v1/reviews/stream*", (route) => route.abort());
    await page.goto(`${stack.url}/#/inbox?item=${task.review.id}`);
    await button(page, "Approve").click();

    const { id, digest } = task.review;
    await stack.api("POST", `/v1/reviews/${id}/decision`, { decision: "reject", digest }, bob);
    await page.keyboard.press("Control+Enter");

    await sees(page, "Rejected by bob.");
    await sees(page, "This could not be loaded");
    expect(amounts()).toEqual([]);
  });

  test("says why an approved plan came back", async () => {
    const page = await review(ada, await refund(92));
    desk.shop.total = 93;

    await decide(page, "Approve");

    await sees(section(page, "Why it is here"), "It came back.");
    expect(await section(page, "What will run").innerText()).toMatch(/total\s+93/);
    expect(amounts()).toEqual([]);
  });

  test("markup in a ticket and in a model's words stays text", async () => {
    const markup = '<img src="x" onerror="document.title=1"><script>document.title=1</script><b>bold</b>';
    const reply = (order_id) => planReply("refund", { order_id, amount: 30 }).replace("scripted", "<b>sure</b>");
    const page = await review(ada, await submit(reply, `${markup}\u202e`));

    expect(await section(page, "Request").innerText()).toContain(`${markup}‹U+202E›`);
    expect(await section(page, "Plan").innerText()).toContain("<b>sure</b>");
    expect(await page.locator("main :is(img, script, b)").count()).toBe(0);
  });

  test("a call in doubt raises an alert, and is settled", async () => {
    desk.shop.losesMail = true;
    const task = await refund(5);
    await until(async () => (await stack.api("GET", "/v1/alerts")).body.alerts.some(({ rule }) => rule === "in_doubt"));
    await sees(section(await desk.open(stack.adminToken, "/dashboard"), "Alerts"), "In doubt.");
    const page = await desk.open(ada, `/tasks?task=${task.id}`);

    await page.getByRole("link", { name: "Open in the inbox" }).click();
    await button(page, "Settle the call").click();
    await page.getByLabel("It happened").check();
    await button(page, "Settle").click();

    expect((await stack.reaches(task.id, "committed")).output).toBe("Refunded 5.");
    expect(amounts()).toEqual([5]);
  });

  test("a sample is judged on a phone", async () => {
    const task = await refund(6, "Sampled");
    const page = await desk.open(ada, "/inbox?queue=samples", { viewport: { width: 375, height: 700 } });

    await page.getByRole("link", { name: /Sampled/ }).click();
    await sees(section(page, "Reply"), "Refunded 6.");
    expect(await page.getByRole("article").evaluate((pane) => pane.scrollWidth)).toBe(375);
    await decide(page, "It was wrong", "Record");

    await sees(page, "Judged wrong");
    const { events } = (await stack.api("GET", `/v1/tasks/${task.id}/events`)).body;
    expect(events.at(-1)).toMatchObject({ type: "sample.judged", by: "ada", right: false });
  });
});

describe("the other pages", () => {
  test("signing in keeps the token out of the address, and offers the pages of its roles", async () => {
    const page = await desk.open(undefined, "token=wrong");
    await sees(page, "The token was not accepted.");
    expect(page.url()).not.toContain("wrong");

    await page.getByLabel("Token").fill(` ${shopper} `);
    await button(page, "Sign in").click();
    await page.reload();

    await page.getByRole("heading", { name: "Tasks" }).waitFor();
    const pages = await page.getByRole("navigation").getByRole("link").allInnerTexts();
    expect(pages.map((name) => name.trim())).toEqual(["Tasks", "Try", "Workflows"]);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);

    await page.goto(`${stack.url}/#token=${ada}`);
    await page.getByRole("heading", { name: "Inbox" }).waitFor();
    expect(page.url()).not.toContain(ada);
  });

  test("a task is found, and its timeline has the raw and the repaired reply", async () => {
    const task = await submit((order_id) => planReply("refund", { order_id, amount: 7 }).replace(/}$/, ",}"));
    const page = await desk.open(stack.adminToken, "/tasks");

    await page.getByLabel("Task id").fill(task.id);
    await page.getByRole("row").nth(2).waitFor({ state: "detached" });
    await page.getByRole("link", { name: task.id }).click();
    await page.getByText("Called the model default").click();

    expect(await page.getByRole("figure", { name: "Raw reply" }).innerText()).toContain("0.95,}");
    expect(await page.getByRole("figure", { name: "Repaired reply" }).innerText()).toContain('"amount": 7');
    await sees(page, "400 tokens in, 40 out · cost 0.0006");
    await sees(section(page, "Timeline"), "Answer from payments.refund");
  });

  test("a tried message asks its question, and streams its reply", async () => {
    let finish = () => {};
    const rest = new Promise((resolve) => {
      finish = resolve;
    });
    desk.model.scripts.set("Much obliged", [planReply("thank", {}, 0.7)]);
    desk.model.scripts.set("Write our thanks", [{ content: ["Thank you. ", rest, "Come again."] }]);
    const page = await desk.open(shopper, "/try");

    await page.getByLabel("Text").fill("Much obliged");
    await page.keyboard.press("Control+Enter");
    await button(page, "Confirm").click();

    await sees(page.getByRole("log"), "Thank you.");
    finish();
    await sees(page.getByRole("log"), "Thank you. Come again.");
    await sees(page.getByRole("log"), "Committed");
  });

  test("a workflow's versions show their difference", async () => {
    await writeFile(`${stack.dir}/workflows/support.yaml`, WORKFLOW.replace("> 500", "> 400"));
    await stack.cli("deploy");
    const page = await desk.open(stack.adminToken, "/workflows");

    await button(page, "Source").first().click();

    expect(await page.locator("del").innerText()).toContain("params.amount > 500");
    expect(await page.locator("ins").innerText()).toContain("params.amount > 400");
  });

  test("the dashboard has the scorecard, charts and a comparison", async () => {
    await refund(8);
    await until(async () => (await stack.api("GET", "/v1/report")).body.total.latency.p95_ms !== null);
    const page = await desk.open(stack.adminToken, "/dashboard");

    await page.getByLabel("Compare by").selectOption("submitter");

    await section(page, "By submitter").getByRole("rowheader", { name: "shop" }).first().waitFor();
    await page.getByRole("img", { name: /^Tokens: highest at/ }).waitFor();
    expect(await section(page, "Stability").innerText()).toMatch(/Format\s+5 of 5.*Session\s+No data/s);
  });
});
