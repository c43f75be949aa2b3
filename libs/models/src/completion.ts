import { APIError } from "openai";
import { z } from "zod";
import { type Exchange, openExchanges } from "./exchange.ts";
import { type Failure, providerFailure, tooLarge } from "./failure.ts";

const text = z.string().nullish();
const count = z.number().nonnegative().nullish();
const Said = z
  .object({ content: text, refusal: text, reasoning_content: text, reasoning: z.unknown().optional() })
  .nullish();

/** A whole reply, or one event of a stream. The event that holds the usage has no choice. */
const Part = z.object({
  choices: z.array(z.object({ message: Said, delta: Said, finish_reason: text })).nullish(),
  usage: z.object({ prompt_tokens: count, completion_tokens: count, total_tokens: count }).nullish(),
});

/** What arrived, and why it is of no use if it is not. A model's reasoning is left out. */
export interface Completion {
  text: string;
  refusal: string;
  finishReason: string | undefined;
  usage: z.infer<typeof Part>["usage"];
  failure: Failure | undefined;
}

export type Complete = (
  exchange: Exchange,
  write: ((text: string) => void) | undefined,
  now: () => number,
) => Promise<Completion>;

const MALFORMED: Failure = { code: "model_error", what: "answered with something other than a chat completion" };

export function connect(baseUrl: string): Complete {
  const send = openExchanges(baseUrl);
  return async (exchange, write, now) => {
    const completion: Completion = {
      text: "",
      refusal: "",
      finishReason: undefined,
      usage: undefined,
      failure: undefined,
    };
    try {
      const body = await send(exchange);
      if (exchange.stream) await readStream(body as AsyncIterable<unknown>, completion, exchange, write);
      else if (add(Part.parse(body), completion)) completion.finishReason ??= "stop";
      completion.failure = exchange.watch.failure ?? faultIn(completion, exchange);
    } catch (error) {
      completion.failure = exchange.watch.failure ?? failureOf(error, now());
      exchange.watch.stop(completion.failure);
    }
    return completion;
  };
}

async function readStream(
  events: AsyncIterable<unknown>,
  completion: Completion,
  { watch }: Exchange,
  write: ((text: string) => void) | undefined,
): Promise<void> {
  for await (const event of events) {
    const delta = add(Part.parse(event), completion);
    watch.parsedEvent(Boolean(delta?.content || delta?.refusal || delta?.reasoning_content || delta?.reasoning));
    const { replyBytes } = watch.limits;
    if (completion.text.length + completion.refusal.length > replyBytes) return watch.stop(tooLarge(replyBytes));
    if (delta?.content) write?.(delta.content);
  }
}

function add({ choices, usage }: z.infer<typeof Part>, completion: Completion): z.infer<typeof Said> {
  const choice = choices?.[0];
  const said = choice?.delta ?? choice?.message;
  completion.text += said?.content ?? "";
  completion.refusal += said?.refusal ?? "";
  completion.finishReason = choice?.finish_reason || completion.finishReason;
  completion.usage = usage ?? completion.usage;
  return said;
}

/** An empty or cut-off reply is no failure here: the caller can say what was wrong, and ask again within its bound. */
function faultIn({ text, refusal, finishReason }: Completion, { watch, stream }: Exchange): Failure | undefined {
  if (Buffer.byteLength(text) > watch.limits.replyBytes) return tooLarge(watch.limits.replyBytes);
  if (refusal) return { code: "model_refused", what: "refused to answer", detail: refusal };
  if (finishReason === undefined)
    return stream ? { code: "model_error", what: "ended its stream before its reply" } : MALFORMED;
  if (/^(?:content_filter|refusal)/.test(finishReason))
    return { code: "model_refused", what: "was stopped by its content filter" };
  const gaveUp = /^(?:insufficient_system_resource|error|abort)$/.test(finishReason);
  return gaveUp ? { code: "model_error", what: `gave up its reply (${finishReason})` } : undefined;
}

function failureOf(error: unknown, now: number): Failure {
  if (error instanceof SyntaxError || error instanceof z.ZodError) return MALFORMED;
  if (error instanceof APIError) return providerFailure(error, now);
  const code = error instanceof Error && "code" in error ? error.code : "no connection";
  return { code: "model_unreachable", what: `could not be reached, or broke off (${code})` };
}
