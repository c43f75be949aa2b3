// The audit service, on a thread beside the others. It says when it is serving, and drains when it is told to.
import { once } from "node:events";
import { parentPort } from "node:worker_threads";
import { createLog } from "@plancommit/runtime/log";
import { loadOperator } from "@plancommit/workflow/operator";
import { serve } from "./serve.ts";
import { readServerSettings } from "./server-settings.ts";

if (parentPort) {
  const settings = { ...readServerSettings(process.env), healthPort: undefined };
  const operator = await loadOperator(process.cwd(), process.env);
  const { host } = await serve(["audit"], operator, settings, createLog(settings.logLevel));
  parentPort.postMessage("serving");
  await once(parentPort, "message");
  await host.stop();
  process.exit(0);
}
