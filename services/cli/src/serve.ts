import type { Models } from "@plancommit/models/models";
import { serveHealth } from "@plancommit/runtime/health";
import { type Host, startHost } from "@plancommit/runtime/host";
import type { Logger } from "@plancommit/runtime/log";
import { startTracing } from "@plancommit/runtime/tracing";
import { createPrompts } from "@plancommit/store/prompts";
import { createLedger } from "@plancommit/store/spending";
import { createWorkflowStore } from "@plancommit/store/workflows";
import type { Service } from "@plancommit/task";
import { createCatalog } from "@plancommit/workflow/catalog";
import type { Operator } from "@plancommit/workflow/operator";
import type { ServerSettings } from "./server-settings.ts";

export interface Serving {
  readonly host: Host;
  /** Where the gateway listens, if it is one of the services. */
  readonly gateway: { readonly httpUrl: string; readonly grpcPort: number } | undefined;
}

/** Starts services in this process. Each is loaded only if it is asked for, and all of them talk over the bus. */
export async function serve(
  services: readonly Service[],
  operator: Operator,
  settings: ServerSettings,
  log: Logger,
): Promise<Serving> {
  const tracing = await startTracing(process.env, services);
  const { tasks_in_flight: tasksInFlight, bulk_in_flight: bulkInFlight } = operator.limits;
  const host = await startHost({ ...settings, log, tracing, tasksInFlight, bulkInFlight });
  try {
    const gateway = await startServices(host, services, operator, settings);
    if (settings.healthPort !== undefined) await serveHealth(host, settings.host, settings.healthPort);
    return { host, gateway };
  } catch (error) {
    await host.stop();
    throw error;
  }
}

async function startServices(
  host: Host,
  services: readonly Service[],
  operator: Operator,
  settings: ServerSettings,
): Promise<Serving["gateway"]> {
  const workflows = createCatalog(createWorkflowStore(host.database).source);
  const shared = { operator, workflows, settings, dataDir: settings.dataDir };
  let models: Promise<Models> | undefined;
  async function withModels() {
    models ??= startModels(host, operator);
    return { ...shared, models: await models };
  }
  const runs = (service: Service) => services.includes(service);

  if (runs("planner")) await (await import("@plancommit/planner/service")).start(host, await withModels());
  if (runs("reviewer")) await (await import("@plancommit/reviewer/service")).start(host, await withModels());
  if (runs("committer")) await (await import("@plancommit/committer/service")).start(host, await withModels());
  if (runs("tool-executor")) await (await import("@plancommit/tool-executor/service")).start(host, shared);
  if (runs("audit")) await (await import("@plancommit/audit/service")).start(host, shared);
  // Last, so that `/readyz` speaks for all of them.
  return runs("gateway") ? (await import("@plancommit/gateway/service")).start(host, shared) : undefined;
}

async function startModels({ database, log }: Host, operator: Operator): Promise<Models> {
  const { createModels } = await import("@plancommit/models/create-models");
  return createModels({
    models: operator.models,
    replyBytes: operator.limits.model_reply_bytes,
    prompts: createPrompts(database),
    ledger: createLedger(database),
    onBreaker: (change) => log.warn(change, change.open ? "a model's breaker opened" : "a model's breaker closed"),
  });
}
