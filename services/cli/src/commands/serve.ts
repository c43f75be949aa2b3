import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { createLog } from "@plancommit/runtime/log";
import { Fault, SERVICES, type Service } from "@plancommit/task";
import { loadOperator } from "@plancommit/workflow/operator";
import { serve } from "../serve.ts";
import { readServerSettings } from "../server-settings.ts";

/** Runs until SIGTERM or SIGINT, then drains. A second signal ends the process at once. */
export async function run(names: readonly string[]): Promise<void> {
  const services = names.includes("all") ? SERVICES : names.map(serviceNamed);
  const settings = readServerSettings(process.env);
  const operator = await loadOperator(process.cwd(), process.env);
  const log = createLog(settings.logLevel);
  tuneHeap();

  // Nobody waits for the audit, so its long batches must not hold up the tasks that people do wait for.
  const others = services.filter((service) => service !== "audit");
  const isBeside = others.length > 0 && others.length < services.length;
  const [{ host, gateway }, stopAudit] = await Promise.all([
    serve(isBeside ? others : services, operator, settings, log),
    isBeside ? startAuditThread() : undefined,
  ]);
  log.info({ services, url: gateway?.httpUrl }, "serving");

  await new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
  log.info("draining");
  await Promise.all([host.stop(), stopAudit?.()]);
  log.info("stopped");
  log.flush();
  process.exit(0);
}

function tuneHeap(): void {
  // On a machine with much memory, V8 would let the heap grow to four times what is live.
  setFlagsFromString("--heap-growing-percent=100");
  // A task's objects outlive one collection and then die. V8 would take them for lasting, and keep all that they hold.
  setFlagsFromString("--no-allocation-site-pretenuring");
}

/** An error in the thread ends the process, as it would on the main one. */
async function startAuditThread(): Promise<() => Promise<unknown>> {
  const thread = new Worker(new URL("audit-thread.mjs", import.meta.url), {
    resourceLimits: { maxYoungGenerationSizeMb: 32 },
  });
  await once(thread, "message");
  thread.unref();
  return () => {
    thread.ref();
    thread.postMessage("drain");
    return once(thread, "exit");
  };
}

function serviceNamed(name: string): Service {
  const service = SERVICES.find((known) => known === name);
  if (!service)
    throw new Fault("config_invalid", `There is no service ${name}. Choose from: ${SERVICES.join(", ")}, all.`);
  return service;
}
