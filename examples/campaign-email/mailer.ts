// Stands in for a shop's coupons and its mailing service. It sends nothing.
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { z } from "plancommit/tools";

const COUPONS = [
  { code: "SPRING15", percent: 15, last_day: "30 April" },
  { code: "WELCOME10", percent: 10, last_day: "31 December" },
];
const RECIPIENTS = { new: 120, regular: 860, lapsed: 340 };

const Campaign = z.object({ audience: z.enum(["new", "regular", "lapsed"]), subject: z.string(), body: z.string() });

export async function startMailer(port: number, deliver: (campaign: z.infer<typeof Campaign>) => void) {
  const keys = new Set<unknown>();

  async function answer(request: IncomingMessage): Promise<object | undefined> {
    if (request.method === "GET") return COUPONS.find(({ code }) => request.url === `/coupons/${code}`);
    if (request.url !== "/campaigns") return undefined;
    const campaign = Campaign.parse(await json(request));
    const key = request.headers["idempotency-key"];
    if (!keys.has(key)) deliver(campaign);
    keys.add(key);
    return { recipients: RECIPIENTS[campaign.audience] };
  }

  const server = createServer((request, response) => {
    const send = (status: number, body: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    answer(request).then(
      (found) => (found ? send(200, found) : send(404, { error: "Not found." })),
      (error) => send(400, { error: String(error) }),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => server.close() };
}

if (process.argv[1] === import.meta.filename) {
  const { url } = await startMailer(7410, (campaign) => console.log(campaign));
  console.log(`The mailer is at ${url}`);
}
