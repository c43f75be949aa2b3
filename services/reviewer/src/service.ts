import type { Models } from "@plancommit/models/models";
import type { Host } from "@plancommit/runtime/host";
import { readUsage } from "@plancommit/store/guards";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflows } from "@plancommit/workflow/workflow";
import { createStep } from "./step.ts";

interface Resources {
  readonly operator: Operator;
  readonly workflows: Workflows;
  readonly models: Models;
}

export async function start(host: Host, { operator, workflows, models }: Resources): Promise<void> {
  const step = createStep({
    workflows,
    models,
    tools: operator.tools,
    readUsage: (shares) =>
      readUsage(
        host.database,
        shares.map(({ key }) => key),
      ),
  });
  host.work("reviewer", step);
}
