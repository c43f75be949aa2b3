import type { Models } from "@plancommit/models/models";
import type { Toolbox } from "@plancommit/tool-executor/toolbox";
import type { Operator } from "@plancommit/workflow/operator";
import { endpointsOf, MATCHER } from "@plancommit/workflow/operator/models";
import { OPERATOR_FILE } from "@plancommit/workflow/text-file";
import type { Workflow } from "@plancommit/workflow/workflow";
import { Stop } from "../exit.ts";
import { checkSet, loadOperatorWithStandIns } from "../stand-ins.ts";
import { note } from "../terminal.ts";

/** The operator's models and read-only tools. Nothing is loaded or connected to before it is used. */
export interface Outside {
  readonly operator: Operator;
  readonly models: Models;
  /** The only way from a replay or an evaluation to a real tool. It gives nothing for a tool with an effect. */
  read(request: Parameters<Toolbox["invoke"]>[0]): ReturnType<Toolbox["invoke"]> | undefined;
  close(): Promise<void>;
}

const OUTAGE_WAIT_MS = 30_000;

export async function openOutside(dir: string, env: NodeJS.ProcessEnv): Promise<Outside> {
  const operator = await loadOperatorWithStandIns(dir, env);
  let models: Promise<Models> | undefined;
  let toolbox: Promise<Toolbox> | undefined;
  const chainOf = (name: string) =>
    [name, ...(operator.models[name]?.fallback ?? [])].flatMap((link) => operator.models[link] ?? []);

  return {
    operator,
    models: {
      has: (name) => chainOf(name).some((settings) => endpointsOf(settings).length > 0),
      async ask(request, context) {
        checkSet(`the model ${request.model}`, chainOf(request.model));
        models ??= startModels(operator);
        return (await models).ask(request, context);
      },
    },
    read(request) {
      if (operator.tools[request.tool]?.effect !== "read") return undefined;
      checkSet(`the tool ${request.tool}`, operator.tools[request.tool]);
      toolbox ??= import("@plancommit/tool-executor/toolbox").then(({ openToolbox }) => openToolbox(operator.tools));
      return toolbox.then(({ invoke }) => invoke(request));
    },
    close: async () => (await toolbox)?.close(),
  };
}

/** The same models, with another one asked for every plan, or with another temperature. */
export function withPlanner(models: Models, planner: { model?: string | undefined; temperature?: number }): Models {
  const { model, temperature } = planner;
  return {
    has: (name) => models.has(model ?? name),
    ask: (request, context) =>
      request.phase === "plan" || request.phase === "repair"
        ? models.ask({ ...request, model: model ?? request.model, sampling: { temperature } }, context)
        : models.ask(request, context),
  };
}

export function checkModel({ operator, models }: Outside, name: string | undefined): void {
  if (name === undefined || name === MATCHER || models.has(name)) return;
  const names = [...Object.keys(operator.models).filter(models.has), MATCHER];
  throw new Stop("usage", `${OPERATOR_FILE} configures no model named "${name}". Choose from: ${names.join(", ")}.`);
}

/** Figures from the matcher must not pass for a model's. */
export function noteMatcher({ models }: Outside, workflows: Iterable<Workflow>, model: string | undefined): void {
  for (const { name, planning } of new Set(workflows)) {
    if (model === undefined && !planning.variants.every((variant) => models.has(variant.model)))
      note(`No model is configured for ${name}, so the built-in matcher plans.`);
  }
}

async function startModels({ models, limits }: Operator): Promise<Models> {
  const { createModels } = await import("@plancommit/models/create-models");
  const { memoryLedger, memoryPrompts } = await import("@plancommit/models/memory-ports");
  // Somebody is watching, so an outage is reported long before a server would give up.
  const impatient = Object.entries(models).map(([name, settings]) => [
    name,
    { ...settings, outage_wait: OUTAGE_WAIT_MS },
  ]);
  return createModels({
    models: Object.fromEntries(impatient),
    replyBytes: limits.model_reply_bytes,
    prompts: memoryPrompts(),
    ledger: memoryLedger(),
  });
}
