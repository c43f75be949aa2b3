import type { Cause, ModelCall } from "@plancommit/task";
import { type Asking, type Attempt, attempt, causeOf, type Model } from "./attempt.ts";
import { budgetRefusal, budgetSpent, holdFor, type Ledger, limitOf, usedBy } from "./budget.ts";
import type { Endpoint } from "./endpoint.ts";
import { isOutage } from "./failure.ts";

/** What came of one model of a chain. After `out` and `unable` the next is tried, and after `forbidden` none is. */
export type Outcome =
  | { readonly kind: "replied"; readonly text: string; readonly finishReason: string }
  | { readonly kind: "out"; readonly cause: Cause; readonly readyAt: number }
  | { readonly kind: "unable" | "forbidden"; readonly cause: Cause }
  | { readonly kind: "busy"; readonly deferMs: number };

const BUSY_MS = 500;

/** Tries each of a model's endpoints at most once, and adds every attempt to `calls`. */
export async function tryModel(model: Model, asking: Asking, ledger: Ledger, calls: ModelCall[]): Promise<Outcome> {
  const { request, context } = asking;
  const refusal = budgetRefusal(request, model.name, model.settings);
  if (refusal) return { kind: "forbidden", cause: refusal };
  const untried = new Set(model.endpoints);
  let unable: Outcome | undefined;
  while (choose(model, untried, context.now())) {
    const result = await model.gate
      .pass(context.draining, () => occupy(model, untried, asking, ledger))
      // A drain must not take the record of the attempts before it along.
      .catch((error) => (calls.length > 0 && context.draining.aborted ? busy() : Promise.reject(error)));
    if (!result) break;
    if ("kind" in result) return result;
    if ("deferMs" in result) return { kind: "busy", deferMs: result.deferMs };
    const { endpoint } = result;
    calls.push(result.call);
    const { text, finishReason = "stop", failure } = result.completion;
    if (!failure) return { kind: "replied", text, finishReason };
    if (failure.code === "model_refused") return { kind: "forbidden", cause: causeOf(model, endpoint, failure) };
    if (!isOutage(failure)) unable = { kind: "unable", cause: causeOf(model, endpoint, failure) };
    untried.delete(endpoint);
  }
  return outage(model) ?? unable ?? busy();
}

function busy(): Outcome {
  return { kind: "busy", deferMs: Math.round(BUSY_MS * (1 + Math.random())) };
}

/** The ready endpoint with the fewest calls under way. */
function choose({ endpoints, turn }: Model, untried: ReadonlySet<Endpoint>, now: number): Endpoint | undefined {
  let best: Endpoint | undefined;
  for (const offset of endpoints.keys()) {
    const endpoint = endpoints[(turn + offset) % endpoints.length];
    const isReady = endpoint && untried.has(endpoint) && endpoint.breaker.readyAt <= now;
    if (isReady && (!best || endpoint.active < best.active)) best = endpoint;
  }
  return best;
}

async function occupy(
  model: Model,
  untried: ReadonlySet<Endpoint>,
  asking: Asking,
  ledger: Ledger,
): Promise<Attempt | Outcome | undefined> {
  // The wait may have outlasted an endpoint.
  const endpoint = choose(model, untried, asking.context.now());
  if (!endpoint) return undefined;
  model.turn = endpoint.index + 1;
  endpoint.breaker.began(asking.context.now());
  endpoint.active++;
  try {
    return await withinBudget(model, endpoint, asking, ledger);
  } finally {
    endpoint.active--;
  }
}

async function withinBudget(
  model: Model,
  endpoint: Endpoint,
  asking: Asking,
  ledger: Ledger,
): Promise<Attempt | Outcome> {
  const { perDay } = asking.request.workflow.budget;
  if (!perDay) return attempt(model, endpoint, asking);
  const hold = holdFor(asking.request, asking.messages, model.settings, asking.context.now());
  const reserved = await ledger.reserve(hold, limitOf(perDay));
  if (reserved === "contended") return busy();
  if (reserved === "spent") return { kind: "forbidden", cause: budgetSpent("day", perDay) };
  const result = await attempt(model, endpoint, asking);
  await ledger.settle(hold, usedBy(result.call));
  return result;
}

/** Waiting is worth it while any endpoint is out only for now. */
function outage(model: Model): Outcome | undefined {
  const down = model.endpoints.filter(({ breaker }) => breaker.lastFailure);
  const [soonest] = down.sort((a, b) => a.breaker.readyAt - b.breaker.readyAt);
  const failure = soonest?.breaker.lastFailure;
  return failure && { kind: "out", cause: causeOf(model, soonest, failure), readyAt: soonest.breaker.readyAt };
}
