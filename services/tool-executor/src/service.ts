import type { Host } from "@plancommit/runtime/host";
import { createPauses } from "@plancommit/store/pauses";
import { createStep, type Ports } from "./step.ts";
import { openToolbox } from "./toolbox.ts";

export interface Resources {
  readonly operator: Pick<Ports, "tools">;
  readonly workflows: Ports["workflows"];
}

export async function start(host: Host, { operator: { tools }, workflows }: Resources): Promise<void> {
  const toolbox = openToolbox(tools);
  host.onStop(toolbox.close);
  host.work(
    "tool-executor",
    createStep({ tools, invoke: toolbox.invoke, workflows, pauses: createPauses(host.database) }),
  );
}
