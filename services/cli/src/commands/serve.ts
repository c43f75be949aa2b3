import { createLog } from "@plancommit/runtime/log";
import { Fault, SERVICES, type Service } from "@plancommit/task";
import { loadOperator } from "@plancommit/workflow/operator";
import { serve } from "../serve.ts";
import { readServerSettings } from "../server-settings.ts";

/** Runs until SIGTERM or SIGINT, then drains. A second signal ends the process at once. */
export async function run(names: readonly string[]): Promise<void> {
  const services = names.includes("all") ? SERVICES : names.map(serviceNamed);
  const settings = readServerSettings(process.env);
  const log = createLog(settings.logLevel);
  const { host } = await serve(services, await loadOperator(process.cwd(), process.env), settings, log);
  await new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
  log.info("draining");
  await host.stop();
  log.info("stopped");
  log.flush();
  process.exit(0);
}

function serviceNamed(name: string): Service {
  const service = SERVICES.find((known) => known === name);
  if (!service)
    throw new Fault("config_invalid", `There is no service ${name}. Choose from: ${SERVICES.join(", ")}, all.`);
  return service;
}
