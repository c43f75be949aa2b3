import { once } from "node:events";
import { createServer } from "node:http";
import type { Host } from "./host.ts";

/** `/healthz` and `/readyz` for a process that has no gateway to answer them. */
export async function serveHealth(host: Host, address: string, port: number): Promise<void> {
  const server = createServer(async (request, response) => {
    if (request.url !== "/healthz" && request.url !== "/readyz") return void response.writeHead(404).end();
    const problems = request.url === "/readyz" ? await host.problems() : [];
    response.writeHead(problems.length === 0 ? 200 : 503, { "content-type": "application/json" });
    response.end(JSON.stringify({ ok: problems.length === 0, problems }));
  });
  await once(server.listen(port, address), "listening");
  host.onStop(() => server.close());
}
