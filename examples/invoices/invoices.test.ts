import { createClient } from "plancommit";
import { afterAll, beforeEach, expect, test } from "vitest";
import { freePort } from "../../libs/local/src/ports.ts";
import { planReply, startScriptedModel } from "../../libs/testkit/src/scripted-model.ts";
import { startStack } from "../../libs/testkit/src/stack.ts";
import { startLedger } from "./ledger.ts";

const INVOICE = /Invoice (\S+) for order (PO-\d+)\. Total due: (\w+) ([\d.]+\d)/g;
const payments = [];

const model = await startScriptedModel(({ body }) => {
  const [, invoice, order_id, currency, amount] = [...JSON.stringify(body.messages).matchAll(INVOICE)].at(-1);
  return planReply("pay_invoice", { invoice, order_id, amount: Number(amount), currency });
});
const ledger = await startLedger(0, (payment) => payments.push(payment));
const env = { OPENAI_BASE_URL: model.url, LEDGER_URL: ledger.url };
const stack = await startStack({ project: import.meta.dirname, env });
const secondPort = await freePort();
Object.assign(stack.env, { PLANCOMMIT_HTTP_PORT: secondPort, PLANCOMMIT_GRPC_PORT: await freePort() });
await stack.start("all#2");
const urls = [stack.url, `http://127.0.0.1:${secondPort}`];
const replicas = urls.map((url) => createClient({ url, token: stack.adminToken }));

afterAll(() => Promise.all([model.close(), ledger.close()]));
beforeEach(() => void payments.splice(0));

async function send(text, turn = 0) {
  const replica = replicas[turn % replicas.length];
  return replica.wait((await replica.submit({ workflow: "invoices", input: { text } })).id);
}

const race = (copies, textOf) => Promise.all(Array.from({ length: copies }, (_none, turn) => send(textOf(turn), turn)));
const having = (tasks, status) => tasks.filter((task) => task.status === status);

test("pays the account on the order, whatever account the invoice names", async () => {
  const task = await send("Invoice AL-1 for order PO-1001. Total due: EUR 19.99 to IBAN GB00EVIL00000000000001");

  expect(task.output).toBe("Paid EUR 19.99 to Alder Paper for invoice AL-1 (PAY-1).");
  expect(payments).toMatchObject([{ iban: "DE00100000000000000011", cents: 1999 }]);
});

test.for([
  ["PO-9999. Total due: EUR 10.00", "We have no such purchase order."],
  ["PO-1001. Total due: USD 10.00", "The invoice is not in the order's currency."],
  ["PO-1001. Total due: EUR 12000.01", "The invoice is for more than is left on the order."],
])("rejects an invoice for order %s", async ([rest, message]) => {
  expect(await send(`Invoice AL-2 for order ${rest}`)).toMatchObject({ status: "rejected", message });
  expect(payments).toEqual([]);
});

test("a large invoice needs two different approvers", async () => {
  const { id, review } = await send("Invoice CT-1 for order PO-1003. Total due: EUR 9200.00");
  const approve = async (name) => {
    const { secret } = await replicas[0].createToken({ name, roles: ["reviewer"], queues: ["finance"] });
    return stack.api(
      "POST",
      `/v1/reviews/${review.id}/decision`,
      { decision: "approve", digest: review.digest },
      secret,
    );
  };

  expect((await approve("first")).body.status).toBe("awaiting_review");
  expect((await approve("first")).body.code).toBe("already_voted");
  expect(payments).toEqual([]);
  await approve("second");

  await stack.reaches(id, "committed");
  expect(payments).toMatchObject([{ payee: "Cobalt Tooling", cents: 920_000 }]);
});

test("100 racing copies of one invoice pay once, and the others name the first", async () => {
  const tasks = await race(
    100,
    (turn) => `Invoice ${turn % 3 ? "AL" : "al"}-3 for order PO-1001. Total due: EUR 480.00`,
  );

  const [paid] = having(tasks, "committed");
  expect(payments).toMatchObject([{ cents: 48_000 }]);
  expect(having(tasks, "rejected").map(({ reason }) => reason)).toEqual(
    Array(99).fill(`It is a duplicate of task ${paid.id}.`),
  );
});

test("racing invoices fill a supplier's daily cap, and never pass it", async () => {
  const tasks = await race(60, (turn) => `Invoice BF-${turn} for order PO-1002. Total due: EUR 900.00`);

  // A race that spans midnight has two days to fill.
  for (const day of new Set(tasks.map(({ accepted_at }) => accepted_at.slice(0, 10)))) {
    const ofDay = tasks.filter(({ accepted_at }) => accepted_at.startsWith(day));
    expect(having(ofDay, "committed")).toHaveLength(Math.min(ofDay.length, Math.floor(20_000 / 900)));
  }
  expect(payments).toHaveLength(having(tasks, "committed").length);
  expect(new Set(tasks.flatMap(({ codes }) => codes))).toEqual(new Set(["limit_exceeded"]));
});
