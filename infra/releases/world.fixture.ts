import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import { findPostgres } from "../../libs/local/src/programs.mjs";
import { startScriptedModel } from "../../libs/testkit/src/scripted-model.ts";
import { startStack } from "../../libs/testkit/src/stack.ts";

/** The shop never answers a mail, and the model answers with the plan that the request spells out. */
const shop = createServer((request, response) =>
  request.url === "/mail" ? response.destroy() : response.end('{"total":1000}'),
);
await once(shop.listen(0, "127.0.0.1"), "listening");
const model = await startScriptedModel(
  ({ body }) => JSON.parse(body.messages.at(-1)?.content.split("Request: ")[1] ?? "").text,
);
afterAll(() => Promise.all([model.close(), shop.close().closeAllConnections()]));

export function startWorld(databaseUrl?: string, env: Record<string, string> = {}) {
  const outside = { MODEL_URL: model.url, SHOP_URL: `http://127.0.0.1:${(shop.address() as AddressInfo).port}` };
  return startStack({ project: join(import.meta.dirname, "project"), databaseUrl, env: { ...outside, ...env } });
}

export function request(
  intent: string,
  params: object,
  { confidence = 0.95, session }: { confidence?: number; session?: string } = {},
) {
  const text = JSON.stringify({ analysis: "", actions: [{ intent, params }], alternatives: [], confidence });
  return { workflow: "desk", input: { text }, session };
}

export function runPostgres(program: string, ...args: string[]) {
  return promisify(execFile)(join(findPostgres() ?? "", program), args, { maxBuffer: 2 ** 26 });
}
