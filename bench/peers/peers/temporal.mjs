// Temporal, started eagerly: plan and tool are activities, review is a local activity.
import { fileURLToPath } from "node:url";
import { Client } from "@temporalio/client";
import { DefaultLogger, NativeConnection, Runtime, Worker } from "@temporalio/worker";
import { TEMPORAL } from "../lib/ports.mjs";
import { knob } from "../lib/util.mjs";
import { plan, review, tool } from "../lib/work.mjs";

export async function start() {
  const config = { pollers: knob("POLLERS", 64), slots: 300 };
  Runtime.install({
    logger: new DefaultLogger("ERROR"),
    telemetryOptions: { logging: { filter: { core: "ERROR", other: "ERROR" } } },
  });
  const connection = await NativeConnection.connect({ address: TEMPORAL });
  const worker = await Worker.create({
    connection,
    taskQueue: "refunds",
    activities: { plan, review, tool },
    workflowsPath: fileURLToPath(new URL("./temporal-workflow.js", import.meta.url)),
    maxConcurrentWorkflowTaskExecutions: config.slots,
    maxConcurrentActivityTaskExecutions: config.slots,
    maxConcurrentWorkflowTaskPolls: config.pollers,
    maxConcurrentActivityTaskPolls: config.pollers,
    maxCachedWorkflows: 1000,
  });
  const running = worker.run();
  const client = new Client({ connection }); // Sharing the worker's connection allows eager start.
  return {
    config,
    submit: (id, text) =>
      client.workflow.execute("refund", {
        workflowId: id,
        taskQueue: "refunds",
        args: [text],
        requestEagerStart: true,
        workflowTaskTimeout: "60s",
      }),
    async stop() {
      worker.shutdown();
      await running;
      await connection.close();
    },
  };
}
