import type { Cause, ModelCall, SpanAttributes, StepContext } from "@plancommit/task";
import type { Gate } from "@plancommit/workflow/gate";
import type { ModelSettings } from "@plancommit/workflow/operator/models";
import { costOf, estimateInput, estimateTokens } from "./budget.ts";
import type { Completion } from "./completion.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Failure } from "./failure.ts";
import type { Message, ModelRequest } from "./models.ts";
import type { Prompts } from "./prompts.ts";
import { bodyOf } from "./request.ts";
import { Watch } from "./watch.ts";

export interface Model {
  readonly name: string;
  readonly settings: ModelSettings;
  readonly endpoints: readonly Endpoint[];
  readonly gate: Gate;
  /** Whose turn it is among endpoints that are equally busy. */
  turn: number;
}

/** One request on its way along a chain of models. */
export interface Asking {
  readonly request: ModelRequest;
  readonly messages: readonly Message[];
  readonly context: StepContext;
  readonly prompts: Prompts;
  readonly replyBytes: number;
}

export interface Attempt {
  readonly endpoint: Endpoint;
  readonly call: ModelCall;
  readonly completion: Completion;
}

const LONGEST_DETAIL = 300;

/** Sends the request to one endpoint, once. */
export async function attempt(model: Model, endpoint: Endpoint, asking: Asking): Promise<Attempt> {
  const { request, messages, context, replyBytes } = asking;
  const parameters = endpoint.parameters(request);
  const call = await recordOf(model, endpoint, parameters, asking);
  const complete = await endpoint.connection();
  const stream = request.stream !== undefined || model.settings.first_token_timeout !== undefined;
  return context.trace(`chat ${model.settings.model}`, requestAttributes(model, endpoint, request), async (span) => {
    request.stream?.start();
    const watch = new Watch(endpoint.limits(request.phase, replyBytes));
    const headers = span.traceparent ? { ...endpoint.headers, traceparent: span.traceparent } : endpoint.headers;
    const exchange = { body: bodyOf(parameters, messages, stream), headers, stream, watch };
    const completion = await complete(exchange, (text) => request.stream?.write(text), context.now);
    const { failure } = completion;
    call.durationMs = Math.round(watch.end());
    endpoint.breaker.ended(failure, context.now());
    if (!failure || failure.code === "model_timeout") endpoint.timed(request.phase, watch, call.durationMs);
    addUsage(call, completion, model.settings, messages);
    addOutcome(call, completion, model, endpoint);
    span.describe(resultAttributes(call, completion));
    return { endpoint, call, completion };
  });
}

export function causeOf({ name }: Model, endpoint: Endpoint, { code, what }: Failure): Cause {
  return { code, reason: `The model ${name} ${endpoint.redact(what)}.` };
}

/** What is shared is stored before the call, so that no record names a text that is missing. */
async function recordOf(
  model: Model,
  { index }: Endpoint,
  parameters: string,
  { request, messages, prompts }: Asking,
): Promise<ModelCall> {
  const digest = await prompts.keep(parameters);
  const call: ModelCall = { phase: request.phase, model: model.name, messages: [], parameters: digest, durationMs: 0 };
  for (const { role, content, shared } of messages) {
    call.messages.push(shared ? { role, ref: await prompts.keep(content) } : { role, content });
  }
  if (index > 0) call.endpoint = index;
  if (model.name !== request.model) call.fallbackFor = request.model;
  return call;
}

/** Budgets must hold on a server that reports no usage, so there it is estimated. */
function addUsage(
  call: ModelCall,
  { usage, text, failure }: Completion,
  settings: ModelSettings,
  messages: readonly Message[],
): void {
  if (failure && !usage && !text) return;
  call.inputTokens = Math.round(usage?.prompt_tokens ?? estimateInput(messages));
  // Some providers count reasoning in the total alone.
  const beyondInput = (usage?.total_tokens ?? 0) - call.inputTokens;
  call.outputTokens = Math.round(Math.max(usage?.completion_tokens ?? estimateTokens(text), beyondInput));
  const cost = costOf(settings, call.inputTokens, call.outputTokens);
  if (cost) call.cost = cost;
}

function addOutcome(
  call: ModelCall,
  { text, finishReason, failure }: Completion,
  model: Model,
  endpoint: Endpoint,
): void {
  if (!failure || (text && failure.code !== "model_reply_too_large")) call.reply = text;
  if (finishReason && finishReason !== "stop") call.finishReason = finishReason.slice(0, 60);
  if (!failure) return;
  call.error = causeOf(model, endpoint, failure);
  if (failure.detail) call.error.reason += ` It said: ${endpoint.redact(failure.detail).slice(0, LONGEST_DETAIL)}`;
}

/** OpenTelemetry's well-known names, where they differ from the profile's. */
const PROVIDERS: Readonly<Record<string, string>> = { azure: "azure.ai.openai", gemini: "gcp.gemini" };

function requestAttributes({ name, settings }: Model, { profile }: Endpoint, { phase }: ModelRequest): SpanAttributes {
  return {
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": PROVIDERS[profile.name] ?? profile.name,
    "gen_ai.request.model": settings.model,
    "plancommit.model": name,
    "plancommit.phase": phase,
  };
}

function resultAttributes({ inputTokens, outputTokens }: ModelCall, { failure }: Completion): SpanAttributes {
  return {
    "gen_ai.usage.input_tokens": inputTokens,
    "gen_ai.usage.output_tokens": outputTokens,
    ...(failure && { "error.type": failure.code }),
  };
}
