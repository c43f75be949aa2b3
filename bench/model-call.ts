// The CPU time of one model call in this process, against a scripted server in another: tsx bench/model-call.ts
import { fork } from "node:child_process";
import { once } from "node:events";
import { createModels } from "../libs/models/src/create-models.ts";
import { memoryLedger, memoryPrompts } from "../libs/models/src/memory-ports.ts";
import type { ModelRequest } from "../libs/models/src/models.ts";
import { planReply, startScriptedModel } from "../libs/testkit/src/scripted-model.ts";
import { acceptedTask, stepContext } from "../libs/testkit/src/tasks.ts";
import { ModelsSection } from "../libs/workflow/src/operator/models.ts";

const CALLS = 10_000;
const IN_FLIGHT = 256;

async function serve(): Promise<void> {
  const server = await startScriptedModel(() => {
    server.calls.length = 0;
    return planReply("refund", { order_id: "A17", amount: 20 });
  });
  process.on("disconnect", server.close).send?.(server.url);
}

async function measure(): Promise<void> {
  const server = fork(import.meta.filename);
  const [url] = await once(server, "message");
  const section = ModelsSection.parse({ default: { base_url: url, api_key: "unused", model: "scripted" } });
  const models = createModels({ models: section, replyBytes: 1e6, prompts: memoryPrompts(), ledger: memoryLedger() });
  const fields = Array.from({ length: 30 }, (_, index) => [`field_${index}`, { type: "string" }]);
  const request = {
    task: acceptedTask(),
    workflow: { budget: {} },
    phase: "plan",
    model: "default",
    schema: { type: "object", properties: Object.fromEntries(fields) },
    messages: [
      { role: "system", content: "You read messages sent to a support desk. ".repeat(40), shared: true },
      { role: "user", content: "Please refund 20 on order A17" },
    ],
  } as unknown as ModelRequest;
  const context = stepContext();
  for (const round of ["warm-up", 1, 2, 3]) {
    const before = process.cpuUsage();
    let left = CALLS;
    const work = async () => {
      while (left-- > 0) if ((await models.ask(request, context)).kind !== "replied") throw new Error("No reply.");
    };
    await Promise.all(Array.from({ length: IN_FLIGHT }, work));
    const { user, system } = process.cpuUsage(before);
    console.log(`${round}: ${Math.round((user + system) / CALLS)} µs a call`);
  }
  server.disconnect();
}

await (process.send ? serve() : measure());
