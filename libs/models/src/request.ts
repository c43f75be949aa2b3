import { type JsonObject, stringifyJson } from "@plancommit/task";
import type { ModelSettings } from "@plancommit/workflow/operator/models";
import { LRUCache } from "lru-cache";
import type { Message, ModelRequest } from "./models.ts";
import type { Profile } from "./profiles.ts";
import { strictSchema } from "./strict-schema.ts";

const NO_SCHEMA: JsonObject = {};
const STREAM = ',"stream":true,"stream_options":{"include_usage":true}';
const systemPrompts = bySchema();
const encodedPrompts = new LRUCache<string, string>({ max: 256 });

/** The messages as they are sent. llama.cpp answers a lone surrogate with a 500, which would pass for an outage. */
export function messagesOf(request: ModelRequest): readonly Message[] {
  return withSchema(request).map((message) =>
    message.content.isWellFormed() ? message : { ...message, content: message.content.toWellFormed() },
  );
}

/** The schema joins the system prompt, since some servers enforce it without showing it, and others ignore it. */
function withSchema({ messages, schema }: ModelRequest): readonly Message[] {
  if (!schema) return messages;
  const [first] = messages;
  const system: Message = first?.role === "system" ? first : { role: "system", content: "", shared: true };
  const write = () =>
    `${system.content}\n\nAnswer with JSON that fits this JSON Schema, and nothing else:\n${stringifyJson(schema)}`.trimStart();
  const content = system.shared ? systemPrompts(schema, system.content, write) : write();
  return [{ ...system, content }, ...messages.slice(system === first ? 1 : 0)];
}

/** Gives all of a request but its messages, as JSON text. */
export function createParameters(settings: ModelSettings, profile: Profile): (request: ModelRequest) => string {
  const cached = bySchema();
  return ({ phase, schema, sampling = {} }) => {
    const decides = phase === "plan" || phase === "repair" || phase === "judge";
    const { temperature = decides ? 0 : undefined, topP, maxTokens = settings.max_tokens } = sampling;
    return cached(schema ?? NO_SCHEMA, `${temperature} ${topP} ${maxTokens}`, () => {
      const fields = {
        model: settings.model,
        ...(profile.sampling && {
          temperature: temperature && Math.min(temperature, profile.maxTemperature),
          top_p: topP,
        }),
        [profile.tokenField]: maxTokens,
        response_format: schema && responseFormat(schema, profile),
        ...profile.body,
        ...settings.extra_body,
      };
      // A null in `extra_body` takes a field away.
      return stringifyJson(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
    });
  };
}

/** The schema and the system prompt are most of a body, so it is joined from text that was encoded once. */
export function bodyOf(parameters: string, messages: readonly Message[], streamed: boolean): string {
  const encoded = messages.map(
    ({ role, content, shared }) =>
      `{"role":"${role}","content":${shared ? encodeOnce(content) : JSON.stringify(content)}}`,
  );
  return `${parameters.slice(0, -1)}${streamed ? STREAM : ""},"messages":[${encoded.join(",")}]}`;
}

function encodeOnce(content: string): string {
  let encoded = encodedPrompts.get(content);
  if (encoded === undefined) {
    encoded = JSON.stringify(content);
    encodedPrompts.set(content, encoded);
  }
  return encoded;
}

function responseFormat(schema: JsonObject, profile: Profile): JsonObject | undefined {
  if (profile.schemaMode === "prompt" || schema.type !== "object") return undefined;
  const strict = profile.schemaMode === "json_schema" && strictSchema(schema, profile);
  return strict
    ? { type: "json_schema", json_schema: { name: "reply", strict: true, schema: strict } }
    : { type: "json_object" };
}

/** Remembers texts for as long as their schema lives. */
function bySchema(): (schema: JsonObject, key: string, write: () => string) => string {
  const caches = new WeakMap<JsonObject, LRUCache<string, string>>();
  return (schema, key, write) => {
    const cache = caches.get(schema) ?? new LRUCache<string, string>({ max: 64 });
    let text = cache.get(key);
    if (text === undefined) {
      text = write();
      caches.set(schema, cache.set(key, text));
    }
    return text;
  };
}
