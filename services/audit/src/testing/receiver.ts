import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";

const servers: Server[] = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** A webhook's receiver on loopback. `status` is given the count of earlier requests. */
export async function startReceiver(status: (earlier: number) => number = () => 204) {
  const received: { path: string | undefined; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer(async (request, response) => {
    const count = received.push({ path: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(status(count - 1), { location: "/elsewhere" }).end();
  });
  servers.push(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const key = randomBytes(32);
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/hook`;
  return { received, key, settings: { url, secret: `whsec_${key.toString("base64")}` } };
}
