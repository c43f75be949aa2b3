import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "@plancommit/task";
import type { ToolRequest } from "../history.ts";
import type { Random } from "./random.ts";

export type Shop = Awaited<ReturnType<typeof startShop>>;

const HONOURS_KEYS = ["refund", "hold", "ship"];

/** Tools that keep a ledger. They answer slowly enough for a fault to land in a call, and now and then not at all. */
export async function startShop(random: Random) {
  const requests: ToolRequest[] = [];
  const receipts = new Map<string, string>();

  const server = createServer({ keepAliveTimeout: 120_000 }, async (request, response) => {
    const answer = (status: number, body: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (request.method === "GET") return answer(200, { total: 1000 });
    const args = (await json(request).catch(() => undefined)) as JsonObject | undefined;
    if (!args) return response.destroy();

    const [tool, key] = [String(request.url).slice(1), String(request.headers["idempotency-key"]).replaceAll('"', "")];
    const refused = tool === "ship" && Number(args.amount) > 100;
    const tookEffect = !refused && !(HONOURS_KEYS.includes(tool) && receipts.has(key));
    requests.push({ tool, key, args, tookEffect });
    if (tookEffect) receipts.set(key, `r${requests.length}`);

    await sleep(random.below(60));
    if (refused) return answer(422, { error: "out of stock" });
    return random.below(200) === 0 ? response.destroy() : answer(200, { receipt: receipts.get(key) });
  });
  await once(server.listen(0, "127.0.0.1", 4096), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    receipts,
    close: () => server.close().closeAllConnections(),
  };
}
