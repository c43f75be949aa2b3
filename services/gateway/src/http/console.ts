import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import send from "@fastify/send";
import { Fault } from "@plancommit/task";
import type { FastifyReply, FastifyRequest } from "fastify";

const ROOT = join(dirname(createRequire(import.meta.url).resolve("plancommit/package.json")), "dist/console");

const HEADERS = {
  "content-security-policy": [
    "default-src 'none'",
    ...["script-src", "style-src", "font-src", "connect-src", "manifest-src"].map((source) => `${source} 'self'`),
    "img-src 'self' data:",
    ...["base-uri", "form-action", "frame-ancestors"].map((target) => `${target} 'none'`),
  ].join("; "),
  "x-content-type-options": "nosniff",
  "referrer-policy": "no-referrer",
  "cross-origin-opener-policy": "same-origin",
};

/** Answers what no route does. The console's own pages are all its one index. */
export async function serveConsole(
  { method, url, raw, headers }: FastifyRequest,
  reply: FastifyReply,
): Promise<unknown> {
  const [path = "/"] = url.split("?");
  const missing = new Fault("not_found", `There is no ${method} ${path.slice(0, 200)}.`);
  if ((method !== "GET" && method !== "HEAD") || path.startsWith("/v1/")) throw missing;
  // The bundler names assets by their content.
  const caching = path.startsWith("/assets/") ? { maxAge: "1y", immutable: true } : {};
  let file = await send(raw, path, { root: ROOT, ...caching });
  if (file.statusCode === 404 && headers.accept?.includes("text/html")) file = await send(raw, "/", { root: ROOT });
  if (file.type !== "file") throw missing;
  return reply.code(file.statusCode).headers(file.headers).headers(HEADERS).send(file.stream);
}
