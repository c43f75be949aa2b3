// DBOS Transact. Variants: direct (in-process workflow) and queue.
import { DBOS } from "@dbos-inc/dbos-sdk";
import { PG_URL } from "../lib/ports.mjs";
import { knob } from "../lib/util.mjs";
import { commit, plan, review, tool } from "../lib/work.mjs";

const refund = DBOS.registerWorkflow(
  async (text) => {
    const p = await DBOS.runStep(() => plan(text), { name: "plan" });
    const verdict = await DBOS.runStep(() => review(p), { name: "review" });
    if (!verdict.approved) return "rejected";
    const key = DBOS.workflowID;
    const effect = await DBOS.runStep(() => tool(key, p), { name: "tool" });
    return commit(p, effect); // A workflow's return value is recorded durably.
  },
  { name: "refund" },
);

export async function start(variant) {
  const queued = variant === "queue";
  const config = {
    pool: knob("POOL", 10),
    ...(queued && { queuePollMs: knob("QUEUE_POLL_MS", 10), resultPollMs: knob("RESULT_POLL_MS", 20) }),
  };
  // No conductor key and no OTLP, so nothing leaves the process but SQL.
  DBOS.setConfig({
    name: "peerbench",
    applicationVersion: "1",
    systemDatabaseUrl: PG_URL,
    systemDatabasePoolSize: config.pool,
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: "error",
  });
  await DBOS.launch();
  if (queued) await DBOS.registerQueue("refunds", { minPollingIntervalMs: config.queuePollMs });
  return {
    config,
    async submit(id, text) {
      const handle = await DBOS.startWorkflow(refund, { workflowID: id, ...(queued && { queueName: "refunds" }) })(
        text,
      );
      return handle.getResult(queued ? { pollingIntervalMs: config.resultPollMs } : undefined);
    },
    stop: () => DBOS.shutdown(),
    // For crash.mjs.
    stored: async (id) => (await DBOS.getWorkflowStatus(id))?.output,
  };
}
