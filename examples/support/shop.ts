import { pathToFileURL } from "node:url";
import Fastify from "fastify";
import { z } from "zod";

const Request = z.object({ order_id: z.string(), amount: z.number().min(0.01) });
type Refund = z.infer<typeof Request> & { readonly receipt: string };

const ORDERS = new Map([
  ["A17", { customer_id: "ana", item: "a teapot", total: 40, status: "on its way" }],
  ["A23", { customer_id: "ana", item: "an espresso machine", total: 180, status: "delivered" }],
  ["A31", { customer_id: "ben", item: "a coffee grinder", total: 95, status: "delivered" }],
]);

/** A shop that keeps its orders and refunds in memory, and pays once for each Idempotency-Key. */
export async function startShop(port = 0) {
  const refunds = new Map<string, Refund>();
  const cents = (amount: number) => Math.round(amount * 100);

  function refundable(id: string): number {
    const paid = [...refunds.values()].filter(({ order_id }) => order_id === id);
    return paid.reduce((left, { amount }) => left - cents(amount), cents(ORDERS.get(id)?.total ?? 0)) / 100;
  }

  const app = Fastify();
  app.get("/refunds", async () => [...refunds.values()]);
  app.get<{ Params: { id: string } }>("/orders/:id", async ({ params: { id } }, reply) =>
    ORDERS.has(id)
      ? { ...ORDERS.get(id), refundable: refundable(id) }
      : reply.code(404).send({ error: "No such order." }),
  );
  app.post("/refunds", async ({ headers, body }, reply) => {
    const refuse = (status: number, error: string) => reply.code(status).send({ error });
    const [key, request] = [headers["idempotency-key"], Request.safeParse(body).data];
    if (typeof key !== "string" || !request) return refuse(400, "Send order_id, amount and an Idempotency-Key.");
    const earlier = refunds.get(key);
    const isSame = earlier?.order_id === request.order_id && earlier.amount === request.amount;
    if (earlier) return isSame ? earlier : refuse(422, "The key was used for another refund.");
    if (request.amount > refundable(request.order_id)) return refuse(422, "That is more than is left of the order.");
    refunds.set(key, { ...request, receipt: `R${1001 + refunds.size}` });
    return refunds.get(key);
  });

  const url = await app.listen({ host: "127.0.0.1", port });
  return { url, refunds: () => [...refunds.values()], stop: () => app.close() };
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  console.log(`The shop is open at ${(await startShop(4100)).url}`);
}
