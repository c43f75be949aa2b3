import { callEvents } from "@plancommit/models/models";
import { type Cause, type Deferral, type Draft, digestOf, type ModelCall, type StepContext } from "@plancommit/task";
import { planSchema } from "@plancommit/workflow/plan-schema";
import type { Variant } from "@plancommit/workflow/workflow";
import { instructionsFor } from "./instructions.ts";
import { match, shortlistFor } from "./match.ts";
import type { Ports } from "./ports.ts";
import { messagesFor } from "./prompt.ts";
import { proposed } from "./proposal.ts";
import { readPlan } from "./read-plan.ts";
import type { Situation } from "./situation.ts";
import { describeTables } from "./tables.ts";
import { variantOf } from "./variant.ts";

/** A refused plan is asked for again this many times, whether the planner or the reviewer refused it. */
const MAX_REASKS = 2;

/** The events that give a task its next plan, after at most one call to a model. */
export async function plan(ports: Ports, situation: Situation, context: StepContext): Promise<Draft[] | Deferral> {
  const { workflow, task } = situation;
  if (workflow.directIntent) {
    const actions = [{ intent: workflow.directIntent.name, params: {} }];
    const whole = { analysis: "The workflow is direct.", actions, alternatives: [], confidence: 1 };
    return [proposed(workflow, whole, { source: "workflow" })];
  }
  const lastStraw = task.refusals[MAX_REASKS];
  if (lastStraw) return [abandoned(lastStraw)];
  const variant = variantOf(workflow, task);
  if (!ports.models.has(variant.model)) return [match(situation)];
  const tables = describeTables(ports.tools, workflow, task);
  return typeof tables === "string" ? askModel(ports, situation, variant, tables, context) : tables;
}

async function askModel(
  { models, cache }: Ports,
  situation: Situation,
  variant: Variant,
  tables: string,
  context: StepContext,
): Promise<Draft[] | Deferral> {
  const { workflow, task, history } = situation;
  const { repairModel, cacheMs } = workflow.planning;
  const shortlist = shortlistFor(situation);
  const schema = planSchema(workflow, shortlist, { lenient: true });
  // Without an A/B test there is nothing to tell apart.
  const label = workflow.planning.variants.length > 1 ? variant.name : undefined;
  const messages = messagesFor(situation, instructionsFor(workflow, variant, shortlist) + tables);
  const phase = task.refusals.length === 0 ? "plan" : "repair";
  const model = phase === "repair" && repairModel && models.has(repairModel) ? repairModel : variant.model;

  const { submitter, session } = task.request;
  const isCached = cache && cacheMs !== undefined && phase === "plan";
  const cacheKey = isCached ? digestOf([submitter, session, workflow.version, model, messages]) : undefined;
  const cached = cacheKey && (await cache?.take(cacheKey, task));
  const hit = cached ? readPlan(situation, schema, cached).outcome : undefined;
  if (hit && "actions" in hit) return [proposed(workflow, hit, { source: "cache", variant: label, cacheKey })];

  const answer = await models.ask({ task, workflow, phase, model, messages, schema }, context);
  const record = (notes?: Partial<ModelCall>) =>
    annotated(answer.calls, { variant: label, turnsLeftOut: history?.leftOut || undefined }, notes);
  switch (answer.kind) {
    case "busy":
      return { deferMs: answer.deferMs };
    case "delayed":
      return [...record(), answer.delay];
    case "failed":
      return [...record(), { type: "plan.abandoned", data: answer.cause }];
    case "matcher":
      return [...record(), match(situation, answer.cause)];
    case "replied": {
      const { outcome, ...notes } = readPlan(situation, schema, answer.text, answer.finishReason);
      if (!("actions" in outcome)) return [...record(notes), refusal(outcome, task.refusals.length)];
      if (cacheKey && cacheMs && !answer.calls.at(-1)?.fallbackFor)
        await cache?.keep(cacheKey, answer.text, task, cacheMs);
      return [...record(notes), proposed(workflow, outcome, { source: "model", variant: label, cacheKey })];
    }
  }
}

function annotated(calls: readonly ModelCall[], each: Partial<ModelCall>, last?: Partial<ModelCall>): Draft[] {
  return callEvents(calls.map((call, index) => ({ ...call, ...each, ...(index === calls.length - 1 && last) })));
}

/** Asking again does not get a request past a provider's content filter. */
function refusal(cause: Cause, refusedBefore: number): Draft {
  if (cause.code === "reply_filtered") return { type: "plan.abandoned", data: cause };
  return refusedBefore < MAX_REASKS ? { type: "plan.refused", data: cause } : abandoned(cause);
}

function abandoned({ code, reason }: Cause): Draft {
  return { type: "plan.abandoned", data: { code, reason: `No valid plan after ${MAX_REASKS} re-asks. ${reason}` } };
}
