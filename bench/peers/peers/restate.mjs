// Restate through its ingress. Variants: workflow and object (a virtual object with an idempotency key).
import http2 from "node:http2";
import * as restate from "@restatedev/restate-sdk";
import { Pool } from "undici";
import { RESTATE_ADMIN, RESTATE_INGRESS, RESTATE_SERVICE_PORT } from "../lib/ports.mjs";
import { commit, plan, review, tool } from "../lib/work.mjs";

async function run(ctx, text) {
  const p = await ctx.run("plan", () => plan(text));
  const verdict = await ctx.run("review", () => review(p));
  if (!verdict.approved) return "rejected";
  const key = ctx.key;
  const effect = await ctx.run("tool", () => tool(key, p));
  return commit(p, effect); // A handler's output is recorded durably.
}

export async function start(variant) {
  const asObject = variant === "object";
  const service = (asObject ? restate.object : restate.workflow)({ name: "refund", handlers: { run } });
  // restate.serve() would listen on every interface.
  const server = http2.createServer(restate.createEndpointHandler({ services: [service] }));
  await new Promise((ok) => server.listen(RESTATE_SERVICE_PORT, "127.0.0.1", ok));
  const json = { "content-type": "application/json" };
  const registered = await fetch(`${RESTATE_ADMIN}/deployments`, {
    method: "POST",
    headers: json,
    body: JSON.stringify({ uri: `http://127.0.0.1:${RESTATE_SERVICE_PORT}` }),
  });
  if (!registered.ok) throw new Error(await registered.text());
  const ingress = new Pool(RESTATE_INGRESS);
  return {
    config: { partitions: Number(process.env.RESTATE_DEFAULT_NUM_PARTITIONS) },
    async submit(id, text) {
      const res = await ingress.request({
        path: `/refund/${id}/run`,
        method: "POST",
        body: JSON.stringify(text),
        headers: asObject ? { ...json, "idempotency-key": id } : json,
      });
      if (res.statusCode !== 200) throw new Error(`ingress answered ${res.statusCode}: ${await res.body.text()}`);
      return res.body.json();
    },
    async stop() {
      await ingress.close();
      server.close();
    },
  };
}
