import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { planReply, type ScriptedReply, startScriptedModel } from "@plancommit/testkit/scripted-model";
import { startStack } from "@plancommit/testkit/stack";
import { afterAll } from "vitest";

export const OPERATOR = `
models:
  default: { base_url: "\${MODEL_URL}", model: small }
  larger: { base_url: "\${MODEL_URL}", model: large }
  absent: {}
tools:
  orders.get: { kind: http, method: GET, url: "\${SHOP_URL}/orders/{id}", effect: read }
  risk.get: { kind: http, method: GET, url: "\${SHOP_URL}/risk/{id}", effect: read }
  pay: { kind: http, url: "\${SHOP_URL}/pay", idempotent: true, success: status == 201 }
  note: { kind: http, url: "\${SHOP_URL}/note", effect: reversible }
`;

export const DESK = `
name: desk
input: { text: { type: string }, customer: { type: string, hidden: true, optional: true } }
plan: { cache: 1h }
review: { sample: 1 }
intents:
  refund:
    params: { id: { type: string, grounded: true }, amount: { type: number } }
    facts: [{ id: order, tool: orders.get, args: { id: params.id } }]
    rules:
      - { when: facts.order == null, then: reject, reason: No such order. }
      - { when: params.amount <= 50, then: approve }
      - { when: params.amount > 500, then: human, approvers: 2 }
    steps: [{ id: pay, tool: pay, args: { id: params.id, amount: params.amount } }]
    reply: "Refunded {{ params.amount }}, receipt {{ steps.pay.receipt }}."
  invoice:
    params: { number: { type: string }, amount: { type: number } }
    rules: [{ when: "true", then: approve }]
    once: params.number
    limits:
      - { name: spent, sum: params.amount, max: 100, per: ever }
      - { name: limit, max: 9000, per: ever, then: reject }
    steps: [{ id: pay, tool: pay, args: { amount: params.amount } }]
  thank:
    reply: { prompt: "Say thanks to {{ input.text }}" }
`;

export const CHAT = `
name: chat
mode: chat
rounds: { max: 3 }
session: { variables: { address: { type: string } } }
intents:
  look:
    params: { id: { type: string, grounded: true } }
    steps: [{ id: order, tool: orders.get, args: { id: params.id } }]
    reply: "Paid by {{ steps.order.payer }}."
  move:
    params: { address: { type: string, grounded: true } }
    set: { address: params.address }
  ship:
    params: { to: { type: string, grounded: true } }
    rules: [{ when: "true", then: confirm }]
    steps: [{ id: note, tool: note, args: { to: params.to, address: session.address } }]
  pay:
    steps: [{ id: pay, tool: pay, args: { amount: 1 } }]
`;

export const MATCHED = `
name: matched
plan: { model: absent }
intents:
  status:
    examples: [Where is my order A1, What is the status of order A2]
    params: { id: { type: string, pattern: "^A[0-9]+$" } }
    facts: [{ id: order, tool: orders.get, args: { id: params.id } }]
    reply: "{{ facts.order.payer }}"
`;

/** The whole system around a scripted model and a shop that notes each request. */
export async function openDesk(workflows: Readonly<Record<string, string>> = { desk: DESK }) {
  const [model, shop] = await Promise.all([startScriptedModel(() => planReply("unknown", {})), openShop()]);
  closers.push(model.close, shop.close);
  const files = Object.entries(workflows).map(([name, text]) => [`workflows/${name}.yaml`, text]);
  const stack = await startStack({
    project: { "plancommit.yaml": OPERATOR, ...Object.fromEntries(files) },
    env: { MODEL_URL: model.url, SHOP_URL: shop.url },
  });
  const tokenOf = async (name: string) =>
    (await stack.api("POST", "/v1/tokens", { name, roles: ["reviewer"] })).body.secret;
  const reviewers = { ann: await tokenOf("ann"), bob: await tokenOf("bob") };
  const settled = async (id: string) => (await stack.api("GET", `/v1/tasks/${id}?wait=30s`)).body;

  return {
    ...stack,
    model,
    shop,
    reviewers,
    settled,
    write: (path: string, text: string) => writeFile(join(stack.dir, path), text),
    /** Runs the command with `--json`, whatever its exit code. */
    async json(...args: string[]) {
      const { stdout, code = 0 } = await stack.cli(...args, "--json").catch((error) => error);
      return { code, ...JSON.parse(stdout) };
    },
    ask(text: string, replies: readonly ScriptedReply[], request: object = {}) {
      model.scripts.set(text, replies);
      return stack.settle({ workflow: "desk", input: { text }, ...request });
    },
    async decide(task: { id: string; review: { id: string; digest: string } }, vote: object, by = reviewers.ann) {
      const { id, digest } = task.review;
      const { status, text } = await stack.api("POST", `/v1/reviews/${id}/decision`, { digest, ...vote }, by);
      if (status !== 200) throw new Error(text);
      return settled(task.id);
    },
  };
}

const closers: (() => Promise<void>)[] = [];
afterAll(() => Promise.all(closers.map((close) => close())));

export async function openShop() {
  const requests: string[] = [];
  const server = createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    const status = url === "/orders/A404" ? 404 : url === "/orders/A403" ? 403 : url === "/pay" ? 201 : 200;
    const body = method === "GET" ? { payer: "Zed", score: 1 } : { receipt: `R${requests.length}` };
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => void server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}
