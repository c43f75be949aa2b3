import type { StepContext } from "@plancommit/task";
import {
  type Responder,
  type ScriptedModel,
  type ScriptedReply,
  startScriptedModel,
} from "@plancommit/testkit/scripted-model";
import { acceptedTask, stepContext } from "@plancommit/testkit/tasks";
import { ModelsSection } from "@plancommit/workflow/operator/models";
import type { Workflow } from "@plancommit/workflow/workflow";
import { onTestFinished } from "vitest";
import { createModels } from "./create-models.ts";
import { memoryLedger, memoryPrompts } from "./memory-ports.ts";
import type { ModelRequest } from "./models.ts";

export const KEY = "sk-very-secret";
export const messages: ModelRequest["messages"] = [
  { role: "system", content: "Plan.", shared: true },
  { role: "user", content: "hello \u0000 😀" },
];

/** The models of a `models` section, for one test. */
export function setUp(section: unknown, options: Partial<Parameters<typeof createModels>[0]> = {}) {
  const prompts = memoryPrompts();
  const models = createModels({
    models: ModelsSection.parse(section),
    replyBytes: 10_000,
    prompts,
    ledger: memoryLedger(),
    ...options,
  });
  const usual: ModelRequest = { task: acceptedTask(), ...budgeted({}), phase: "plan", model: "default", messages };
  const ask = (request?: Partial<ModelRequest>, context?: Partial<StepContext>) =>
    models.ask({ ...usual, ...request }, stepContext(context));
  return { models, prompts, ask };
}

export async function askOnce(reply: ScriptedReply | Responder, settings?: object, request?: Partial<ModelRequest>) {
  const server = await serve(reply);
  const answer = await setUp({ default: at(server, settings) }).ask(request);
  return { answer, sent: server.calls };
}

export async function serve(reply: ScriptedReply | Responder = "ok"): Promise<ScriptedModel> {
  const server = await startScriptedModel(typeof reply === "function" ? reply : () => reply);
  onTestFinished(server.close);
  return server;
}

export function at(server: ScriptedModel, settings: object = {}) {
  return { base_url: server.url, api_key: KEY, model: "m", ...settings };
}

export function budgeted(budget: Partial<Workflow["budget"]>) {
  return { workflow: { name: "support", timezone: "Asia/Tokyo", budget } as Workflow };
}

export function gate() {
  let open: (reply: string) => void = () => {};
  const opened = new Promise<string>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}
