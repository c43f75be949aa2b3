import type { Models } from "@plancommit/models/models";
import type { Host } from "@plancommit/runtime/host";
import { createChunks } from "@plancommit/store/chunks";
import type { Workflows } from "@plancommit/workflow/workflow";
import { createStep } from "./step.ts";

interface Resources {
  readonly workflows: Workflows;
  readonly models: Models;
}

export async function start(host: Host, { workflows, models }: Resources): Promise<void> {
  const chunks = createChunks(host.database);
  host.work("committer", createStep({ workflows, models, chunks }));
  host.every("prune reply chunks", 60_000, chunks.prune);
}
