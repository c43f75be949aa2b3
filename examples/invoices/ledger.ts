// Stands in for a company's purchase orders and its bank. It keeps everything in memory, and moves no money.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { z } from "plancommit/tools";

const ALDER = { id: "S-11", name: "Alder Paper", iban: "DE00100000000000000011", email: "billing@alder.example" };
const BRINE = { id: "S-12", name: "Brine Freight", iban: "NL00BANK0000000012", email: "accounts@brine.example" };
const COBALT = { id: "S-13", name: "Cobalt Tooling", iban: "AT000000000000000013", email: "finance@cobalt.example" };

const ORDERS = [
  { id: "PO-1001", goods: "Packaging, for the year", currency: "EUR", total: 12_000, supplier: ALDER },
  { id: "PO-1002", goods: "Road freight, for the year", currency: "EUR", total: 90_000, supplier: BRINE },
  { id: "PO-1003", goods: "Two milling heads", currency: "EUR", total: 18_400, supplier: COBALT },
];

const Payment = z.object({
  order_id: z.string(),
  invoice: z.string(),
  payee: z.string(),
  iban: z.string(),
  cents: z.int().positive(),
  currency: z.string(),
});
type Payment = z.infer<typeof Payment>;

/** It pays one invoice as often as it is asked under new keys: stopping that is the workflow's job. */
export async function startLedger(port: number, onPaid: (payment: Payment) => void) {
  const payments = new Map<unknown, Payment & { id: string }>();
  const paidCents = (orderId: string) =>
    [...payments.values()].reduce((sum, { order_id, cents }) => sum + (order_id === orderId ? cents : 0), 0);

  function pay(key: unknown, payment: Payment): object {
    if (!payments.has(key)) {
      const total = ORDERS.find(({ id }) => id === payment.order_id)?.total ?? 0;
      if (paidCents(payment.order_id) + payment.cents > total * 100) throw new Error("It would overdraw the order.");
      payments.set(key, { ...payment, id: `PAY-${payments.size + 1}` });
      onPaid(payment);
    }
    return { id: payments.get(key)?.id };
  }

  async function answer(request: IncomingMessage): Promise<object | undefined> {
    if (request.url === "/payments") return pay(request.headers["idempotency-key"], Payment.parse(await json(request)));
    if (request.url === "/remittances") return { sent: true };
    const order = ORDERS.find(({ id }) => request.url === `/orders/${id}`);
    return order && { ...order, paid: paidCents(order.id) / 100 };
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    const send = (status: number, body: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    answer(request).then(
      (found) => (found ? send(200, found) : send(404, { error: "Not found." })),
      (error) => send(422, { error: String(error) }),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

if (process.argv[1] === import.meta.filename) {
  const { url } = await startLedger(7440, (payment) => console.log(payment));
  console.log(`The ledger is at ${url}`);
}
