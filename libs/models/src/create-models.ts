import type { Cause, ModelCall } from "@plancommit/task";
import { Gate } from "@plancommit/workflow/gate";
import { endpointsOf, MATCHER, type ModelSettings, type ModelsSection } from "@plancommit/workflow/operator/models";
import type { Asking, Model } from "./attempt.ts";
import type { Ledger } from "./budget.ts";
import { Endpoint } from "./endpoint.ts";
import type { ModelAnswer, Models } from "./models.ts";
import type { Prompts } from "./prompts.ts";
import { messagesOf } from "./request.ts";
import { tryModel } from "./try-model.ts";

export interface BreakerChange {
  readonly model: string;
  readonly endpoint: number;
  readonly open: boolean;
}

export interface ModelsOptions {
  readonly models: ModelsSection;
  /** The longest reply. */
  readonly replyBytes: number;
  readonly prompts: Prompts;
  readonly ledger: Ledger;
  readonly onBreaker?: ((change: BreakerChange) => void) | undefined;
}

/** A model and its fallbacks, without those that are unconfigured. */
interface Chain {
  readonly models: readonly Model[];
  readonly endsInMatcher: boolean;
  readonly outageWaitMs: number | undefined;
}

interface Outage {
  readonly cause: Cause;
  readonly readyAt: number;
}

const OUTAGE_WAIT_MS = 15 * 60_000;
const OUTAGE_WAIT_BEFORE_MATCHER_MS = 10_000;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 5000;

export function createModels({ models, replyBytes, prompts, ledger, onBreaker }: ModelsOptions): Models {
  const byName = new Map(Object.entries(models).map(([name, settings]) => [name, modelOf(name, settings, onBreaker)]));
  const chains = new Map<string, Chain>();
  for (const [name, { fallback, outage_wait: outageWaitMs }] of Object.entries(models)) {
    const configured = [name, ...fallback].flatMap((link) => byName.get(link) ?? []);
    if (configured.length > 0)
      chains.set(name, { models: configured, endsInMatcher: fallback.includes(MATCHER), outageWaitMs });
  }
  return {
    has: (name) => chains.has(name),
    async ask(request, context) {
      const chain = chains.get(request.model);
      if (!chain) return { kind: "failed", calls: [], cause: unconfigured(request.model) };
      return await askChain(chain, { request, messages: messagesOf(request), context, prompts, replyBytes }, ledger);
    },
  };
}

function modelOf(name: string, settings: ModelSettings, onBreaker: ModelsOptions["onBreaker"]): Model | undefined {
  const endpoints = endpointsOf(settings).map(
    (address, endpoint) =>
      new Endpoint(settings, address, endpoint, (open) => onBreaker?.({ model: name, endpoint, open })),
  );
  return endpoints.length === 0 ? undefined : { name, settings, endpoints, gate: new Gate(settings), turn: 0 };
}

async function askChain(chain: Chain, asking: Asking, ledger: Ledger): Promise<ModelAnswer> {
  const calls: ModelCall[] = [];
  let outage: Outage | undefined;
  let unable: Cause | undefined;
  for (const model of chain.models) {
    const outcome = await tryModel(model, asking, ledger, calls);
    switch (outcome.kind) {
      case "replied":
        return { ...outcome, calls };
      case "forbidden":
        return { kind: "failed", cause: outcome.cause, calls };
      case "busy":
        return putOff(outcome.deferMs, calls, asking);
      case "unable":
        unable ??= outcome.cause;
        break;
      case "out":
        if (!outage || outcome.readyAt < outage.readyAt) outage = outcome;
    }
  }
  return afterChain(chain, outage, outage?.cause ?? unable ?? unconfigured(asking.request.model), calls, asking);
}

/** A deferral records nothing, so after a failed attempt the task is delayed instead. */
function putOff(deferMs: number, calls: readonly ModelCall[], { context }: Asking): ModelAnswer {
  if (calls.length === 0) return { kind: "busy", deferMs, calls };
  return delayed(
    { code: "model_busy", reason: "The next model has no room for the call." },
    context.now() + deferMs,
    calls,
  );
}

function afterChain(
  chain: Chain,
  outage: Outage | undefined,
  cause: Cause,
  calls: readonly ModelCall[],
  { request, context }: Asking,
): ModelAnswer {
  const toMatcher = chain.endsInMatcher && (request.phase === "plan" || request.phase === "repair");
  const now = context.now();
  const { since = now, count = 0 } = request.task.delay?.code.startsWith("model_") ? request.task.delay : {};
  const givesUpAt = since + (chain.outageWaitMs ?? (toMatcher ? OUTAGE_WAIT_BEFORE_MATCHER_MS : OUTAGE_WAIT_MS));
  if (!outage || now >= givesUpAt) return { kind: toMatcher ? "matcher" : "failed", cause, calls };
  // The jitter spreads out the tasks that one outage has gathered.
  const backoffMs = Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** count) * (1 - Math.random() / 2);
  return delayed(cause, Math.min(givesUpAt, Math.max(now + Math.round(backoffMs), outage.readyAt)), calls);
}

function delayed(cause: Cause, until: number, calls: readonly ModelCall[]): ModelAnswer {
  return { kind: "delayed", delay: { type: "task.delayed", data: { ...cause, until } }, calls };
}

function unconfigured(name: string): Cause {
  return { code: "model_unconfigured", reason: `plancommit.yaml gives the model ${name} no base_url or api_key.` };
}
