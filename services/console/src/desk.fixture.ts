import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { startScriptedModel } from "@plancommit/testkit/scripted-model";
import { startStack } from "@plancommit/testkit/stack";
import { chromium } from "playwright-core";
import { findChromium } from "../../../libs/local/src/programs.mjs";

const ROOT = join(import.meta.dirname, "../../..");
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

const OPERATOR = `
models:
  default: { base_url: "\${MODEL_URL}", model: scripted, prices: { input: 1, output: 5 } }
tools:
  orders.get: { kind: http, method: GET, url: "\${SHOP_URL}/orders/{order_id}", effect: read }
  payments.refund: { kind: http, url: "\${SHOP_URL}/refunds", idempotent: true }
  mail.send: { kind: http, url: "\${SHOP_URL}/mail" }
audit:
  alerts: { every: 200ms }
`;

export const WORKFLOW = `
name: support
review: { queue: desk, sample: 1 }
intents:
  refund:
    examples: [Please refund 20 on order A17]
    params:
      order_id: { type: string, pattern: "^A[0-9]+$" }
      amount: { type: number, exclusiveMinimum: 0 }
      account: { type: integer, optional: true }
      tags: { type: array, items: { type: string }, optional: true }
    facts:
      - { id: order, tool: orders.get, args: { order_id: params.order_id } }
    rules:
      - { when: params.amount <= 10, then: approve }
      - { when: params.amount > 500, then: human, queue: finance, approvers: 2, reason: A large refund. }
    steps:
      - id: pay
        tool: payments.refund
        args: { order_id: params.order_id, amount: params.amount, account: params.?account, total: facts.order.total }
      - { id: mail, tool: mail.send, args: { receipt: steps.pay.receipt } }
    reply: "Refunded {{ params.amount }}."
  thank:
    reply: { prompt: "Write our thanks." }
`;

/** The whole system with a shop behind it, a fresh build of the console, and Chromium. */
export async function startDesk() {
  const [model, shop] = await Promise.all([startScriptedModel(), startShop()]);
  const project = { "plancommit.yaml": OPERATOR, "workflows/support.yaml": WORKFLOW };
  const [stack, browser] = await Promise.all([
    startStack({ project, env: { MODEL_URL: model.url, SHOP_URL: shop.url } }),
    chromium.launch({ executablePath: findChromium(), args: QUIET }),
    buildConsole(),
  ]);
  /** Scripts' errors, breaches of the content security policy, and requests to other hosts. */
  const faults = [];

  async function open(token, hash, options = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(stack.url) || faults.push(request.url()));
    page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
    if (token) await page.addInitScript((secret) => sessionStorage.setItem("plancommit.token", secret), token);
    await page.goto(`${stack.url}/#${hash}`);
    return page;
  }

  const closePages = () => Promise.all(browser.contexts().map((context) => context.close()));
  const close = () => Promise.all([browser.close(), model.close(), shop.close()]);
  return { stack, model, shop, faults, open, closePages, close };
}

export const button = (within, name) => within.getByRole("button", { name, exact: true });
export const sees = (within, text) => within.getByText(text).first().waitFor();
export const section = (page, name) => page.getByRole("region", { name, exact: true });

export async function decide(page, opener, confirmer = opener) {
  await button(page, opener).click();
  await button(page.getByRole("dialog"), confirmer).click();
}

/** Into the folder that the gateway serves, without emptying it under other tests. */
function buildConsole() {
  const args = ["build", "services/console", "--outDir", "../../dist/console", "--no-emptyOutDir"];
  const env = { ...process.env, NODE_ENV: "production" };
  return promisify(execFile)(join(ROOT, "node_modules/.bin/vite"), args, { cwd: ROOT, env });
}

/** It keeps each refund's body as text, so that a test can see its very digits. */
async function startShop() {
  const shop = { refunds: [], total: 900, losesMail: false };
  const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    const body = await text(request);
    if (request.url === "/refunds") shop.refunds.push(body);
    if (request.url === "/mail" && shop.losesMail) return response.destroy();
    const answer = request.method === "GET" ? { total: shop.total } : { receipt: "R-1" };
    return response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(answer));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(shop, { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() });
}
