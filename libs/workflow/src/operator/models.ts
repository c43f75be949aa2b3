import { z } from "zod";
import { duration } from "../duration.ts";

/** The name of the built-in matcher, as the last of a model's fallbacks. */
export const MATCHER = "matcher";

const PROFILES = [
  "openai",
  "azure",
  "anthropic",
  "gemini",
  "vllm",
  "ollama",
  "llamacpp",
  "deepseek",
  "qwen",
  "generic",
] as const;

/** `${NAME:-}` leaves a value empty, which means the same as leaving it out. */
const setting = z
  .string()
  .trim()
  .nullish()
  .transform((text) => text || undefined);
const headerText = { error: "expected printable ASCII characters on one line" };
const fitsHeader = (text = "") => /^[ -~]*$/.test(text);
const count = z.int().positive();
const timeout = duration.refine((ms) => ms > 0 && ms <= 86_400_000, "expected a time between 1ms and 24h");

const rateText = { error: "expected a count and a unit, such as 20/s, 600/m or 1000/h" };
export const rate = z
  .string(rateText)
  .regex(/^[1-9]\d{0,8}\/[smh]$/, rateText)
  .transform((text) => ({ count: Number.parseInt(text, 10), perMs: duration.parse(`1${text.slice(-1)}`) }));

const address = {
  base_url: setting
    .refine(isBaseUrl, "expected an http or https URL without a login, such as https://api.openai.com/v1")
    .describe("The URL before /chat/completions. With only an api_key, it is OpenAI's."),
  api_key: setting.refine(fitsHeader, headerText).describe("The provider's key. Local servers need none."),
};

const Model = z
  .strictObject({
    ...address,
    model: setting.describe("The provider's name for the model; on Azure, the deployment."),
    profile: z.enum(PROFILES).optional().describe("The provider's habits. Guessed from the URL when unstated."),
    schema_mode: z
      .enum(["json_schema", "json_object", "prompt"])
      .optional()
      .describe("How the reply's schema is enforced, where the profile's way does not suit this model."),
    sampling: z.boolean().optional().describe("Whether the model accepts temperature and top_p."),
    max_tokens: count.optional().describe("The most tokens of one reply, unless a workflow sets its own."),
    endpoints: z
      .array(z.strictObject(address))
      .default([])
      .describe("More servers of the same model, which share the calls. One without an api_key uses the model's."),
    fallback: z
      .array(z.string())
      .default([])
      .describe(`The models to try in order when this one is out. The last may be "${MATCHER}".`),
    concurrency: count.default(256).describe("The most calls under way in one process."),
    rate: rate.optional().describe("Calls begun per second, minute or hour, in each process, such as 500/m."),
    timeout: timeout.prefault("60s").describe("The longest that a whole reply may take."),
    first_token_timeout: timeout.optional().describe("The longest wait for a reply to begin. Calls are then streamed."),
    adaptive_timeout: z
      .number()
      .min(1.5)
      .optional()
      .describe("Shortens both time-outs to this multiple of the recent p95, such as 3."),
    outage_wait: duration
      .optional()
      .describe("How long a task waits out an outage: 15m, or 10s where the matcher can plan instead."),
    prices: z
      .strictObject({ input: z.number().nonnegative(), output: z.number().nonnegative() })
      .optional()
      .describe("The cost of a million tokens, in the currency of the workflows' budgets."),
    headers: z
      .record(z.string().regex(/^[\w-]+$/), z.string().refine(fitsHeader, headerText))
      .default({})
      .describe("Sent with every call, and never recorded."),
    extra_body: z
      .record(z.string(), z.json())
      .refine((body) => !("messages" in body || "stream" in body), "messages and stream cannot be set here")
      .default({})
      .describe("More fields for the request, such as reasoning_effort. They are recorded, so put no secret here."),
  })
  .refine((model) => model.model !== undefined || endpointsOf(model).length === 0, {
    path: ["model"],
    error: "expected the provider's name for the model, such as gpt-4.1-mini",
  });

export const ModelsSection = z
  .record(z.string(), Model)
  .superRefine((models, context) => {
    for (const [name, { fallback }] of Object.entries(models)) {
      if (name === MATCHER)
        context.addIssue({ code: "custom", path: [name], message: "this name is the built-in matcher's" });
      for (const index of fallback.keys()) {
        const message = fallbackMistake([name, ...fallback], index + 1, Object.keys(models));
        if (message) context.addIssue({ code: "custom", path: [name, "fallback", index], message });
      }
    }
  })
  .default({})
  .describe("The models by name. Workflows use the one named default unless they name another.");

export type ModelsSection = z.infer<typeof ModelsSection>;
export type ModelSettings = ModelsSection[string];

interface Address {
  readonly base_url?: string | undefined;
  readonly api_key?: string | undefined;
}

export interface EndpointSettings {
  readonly baseUrl: string;
  readonly apiKey: string | undefined;
}

/** Where a model is served. A model without any endpoint is unconfigured. */
export function endpointsOf(model: Address & { readonly endpoints: readonly Address[] }): EndpointSettings[] {
  const more = model.endpoints.filter(({ base_url, api_key }) => base_url ?? api_key);
  // A key beside a list of endpoints is meant for them, and must not be sent to OpenAI.
  const own = (model.base_url ?? (model.endpoints.length === 0 && model.api_key)) ? [model] : [];
  return [...own, ...more].map(({ base_url, api_key }) => ({
    baseUrl: base_url ?? model.base_url ?? "https://api.openai.com/v1",
    apiKey: api_key ?? model.api_key,
  }));
}

function isBaseUrl(text: string | undefined): boolean {
  return text === undefined || (/^https?:\/\/[^/@]+(?:\/|$)/i.test(text) && URL.canParse(text));
}

function fallbackMistake(chain: readonly string[], index: number, names: readonly string[]): string | undefined {
  const name = chain[index] ?? "";
  if (name === MATCHER) return index === chain.length - 1 ? undefined : "the matcher can only be the last fallback";
  if (!names.includes(name)) return `there is no model named "${name}"; the models are ${names.join(", ")}`;
  return chain.indexOf(name) < index ? `"${name}" would be tried twice` : undefined;
}
