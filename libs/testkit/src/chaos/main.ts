import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { runChaos } from "./run.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: String(Date.now() % 1e6) },
    tasks: { type: "string", default: "5000" },
    faults: { type: "string", default: "20" },
    "nats-nodes": { type: "string", default: "1" },
    "calm-ms": { type: "string", default: "0" },
    command: { type: "string", default: "node_modules/.bin/plancommit" },
  },
});

// An ordinary exit, so that the replicas are stopped too.
process.once("SIGINT", () => process.exit(130)).once("SIGTERM", () => process.exit(143));

const dir = await mkdtemp(join(tmpdir(), "plancommit-chaos-"));
await chmod(dir, 0o755);
console.log(`Seed ${values.seed}. Logs are in ${dir}, and are kept if a promise is broken.`);

const { violations, ...figures } = await runChaos({
  dir,
  command: resolve(values.command),
  seed: Number(values.seed),
  tasks: Number(values.tasks),
  faults: Number(values.faults),
  natsNodes: Number(values["nats-nodes"]),
  calmMs: Number(values["calm-ms"]),
  onFault: (name, number) => console.log(`${number}/${values.faults} ${name}`),
});

for (const { kind, task, detail } of violations.slice(0, 50)) console.log(`${kind} ${task}: ${detail}`);
console.log({ ...figures, violations: violations.length });
if (violations.length === 0) await rm(dir, { recursive: true });
process.exit(violations.length === 0 ? 0 : 1);
