import type { JsonObject } from "@plancommit/task";
import type { ModelSettings } from "@plancommit/workflow/operator/models";

type ProfileName = NonNullable<ModelSettings["profile"]>;

/** How one provider's "OpenAI-compatible" API differs from the others. */
export interface Profile {
  readonly name: ProfileName;
  readonly schemaMode: NonNullable<ModelSettings["schema_mode"]>;
  /** Its schemas may bound numbers and the lengths of lists. */
  readonly bounds: boolean;
  readonly tokenField: "max_tokens" | "max_completion_tokens";
  readonly sampling: boolean;
  readonly maxTemperature: number;
  readonly keyHeader: "authorization" | "api-key";
  readonly body: JsonObject;
}

const GENERIC: Omit<Profile, "name"> = {
  schemaMode: "json_schema",
  bounds: true,
  tokenField: "max_tokens",
  sampling: true,
  maxTemperature: 2,
  keyHeader: "authorization",
  body: {},
};

const HABITS: Readonly<Record<ProfileName, Partial<Profile> & { readonly host?: RegExp }>> = {
  openai: { host: /(?:^|\.)api\.openai\.com$/, tokenField: "max_completion_tokens" },
  azure: {
    host: /\.(?:openai|cognitiveservices|services\.ai)\.azure\.(?:com|us|cn)$/,
    tokenField: "max_completion_tokens",
    keyHeader: "api-key",
    bounds: false,
  },
  anthropic: { host: /^api\.anthropic\.com$/, schemaMode: "prompt", maxTemperature: 1 },
  gemini: { host: /^generativelanguage\.googleapis\.com$/ },
  deepseek: { host: /^api\.deepseek\.com$/, schemaMode: "json_object" },
  // Many of its models have a JSON mode only while they do not think.
  qwen: { host: /^dashscope[\w-]*\.aliyuncs\.com$/, schemaMode: "json_object", body: { enable_thinking: false } },
  ollama: { host: /:11434$/ },
  vllm: {},
  llamacpp: {},
  generic: {},
};

/** OpenAI's reasoning models refuse `temperature` and `top_p`. */
const REASONING_MODEL = /^(?:ft:)?(?:o\d|gpt-[5-9](?!.*chat))/;

export function profileOf(settings: ModelSettings, baseUrl: string): Profile {
  const name = settings.profile ?? guessProfile(new URL(baseUrl).host);
  const profile = { ...GENERIC, ...HABITS[name], name };
  const reasons = (name === "openai" || name === "azure") && REASONING_MODEL.test(settings.model ?? "");
  return {
    ...profile,
    schemaMode: settings.schema_mode ?? profile.schemaMode,
    sampling: settings.sampling ?? !reasons,
  };
}

function guessProfile(host: string): ProfileName {
  return (Object.keys(HABITS) as ProfileName[]).find((name) => HABITS[name].host?.test(host)) ?? "generic";
}
