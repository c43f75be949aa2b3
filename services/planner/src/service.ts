import type { Host } from "@plancommit/runtime/host";
import type { Database } from "@plancommit/store/database";
import { cacheReply, pruneCachedPlans, takeCachedReply } from "@plancommit/store/plan-cache";
import { expireSessions } from "@plancommit/store/sessions";
import { createWorkflowStore } from "@plancommit/store/workflows";
import { digestOf } from "@plancommit/task";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflows } from "@plancommit/workflow/workflow";
import type { PlanCache, Ports } from "./ports.ts";
import { createStep } from "./step.ts";
import { storedSessions } from "./stored-sessions.ts";
import { type SummaryPorts, summarise } from "./summary.ts";
import { createSummaryQueue } from "./summary-queue.ts";

export interface Resources extends Pick<Ports, "workflows" | "models"> {
  readonly operator: Pick<Operator, "tools" | "models">;
}

const PRUNE_MS = 5000;

export async function start(host: Host, { operator, workflows, models }: Resources): Promise<void> {
  const enqueue = createSummaryQueue(host, (task, context) => summarise(ports, task, context));
  const ports: SummaryPorts = { workflows, models, ...storedSessions(host, enqueue) };
  const cache = storedCache(host.database, digestOf(operator.models));
  host.work("planner", createStep({ ...ports, tools: operator.tools, cache }));
  host.every("prune cached plans", PRUNE_MS, () => pruneCachedPlans(host.database));
  host.every("expire sessions", PRUNE_MS, () => expireIdleSessions(host, workflows));
}

/** The operator may put another model behind a name, so the models' settings are part of each key. */
function storedCache(database: Database, settings: string): PlanCache {
  return {
    take: (key, task) => takeCachedReply(database, digestOf([settings, key]), task.id),
    keep: (key, reply, task, keepMs) => cacheReply(database, digestOf([settings, key]), reply, task.id, keepMs),
  };
}

async function expireIdleSessions({ database, draining }: Host, workflows: Workflows): Promise<void> {
  for (const [name, version] of await createWorkflowStore(database).current()) {
    const { expiresMs } = (await workflows.get(version)).session;
    if (expiresMs === undefined) continue;
    for (let more = true; more && !draining.aborted; ) more = await expireSessions(database, name, expiresMs);
  }
}
