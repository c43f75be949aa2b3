import type { Message, ModelRequest, Models } from "@plancommit/models/models";
import { type JsonObject, parseJson, stringifyJson } from "@plancommit/task";
import { type Invoke, NOT_FOUND, type Outcome, refused, succeeded, unanswered } from "@plancommit/tool-executor/tool";

/** Text as the model would write it, or a value to be written as JSON. */
export type ScriptedReply = string | object;

export interface Script {
  /** Used in turn; the last repeats. With none, the built-in matcher plans. */
  readonly replies: ScriptedReply[];
  readonly prompts: (readonly Message[])[];
}

export function scriptedModels(script: Script): Models {
  return {
    has: () => script.replies.length > 0,
    async ask({ phase, model, messages }: ModelRequest) {
      const next = script.replies.length > 1 ? script.replies.shift() : script.replies[0];
      if (next === undefined)
        return {
          kind: "failed",
          calls: [],
          cause: { code: "model_unscripted", reason: `The test gave no reply for the phase ${phase}.` },
        };
      const text = typeof next === "string" ? next : stringifyJson(next);
      script.prompts.push(messages);
      const call = {
        phase,
        model,
        messages: messages.map(({ role, content }) => ({ role, content })),
        parameters: "",
        reply: text,
        durationMs: 0,
      };
      return { kind: "replied", text, finishReason: "stop", calls: [call] };
    },
  };
}

/** Thrown by a scripted tool. Any other error is a refusal: the call surely had no effect. */
export class ToolFailure extends Error {
  override readonly name = "ToolFailure";
  readonly kind: "not_found" | "no_answer";

  constructor(kind: ToolFailure["kind"]) {
    super(kind === "not_found" ? "Not found." : "The tool did not answer.");
    this.kind = kind;
  }
}

export type ScriptedTool = (args: JsonObject, call: { readonly key: string }) => unknown;

export function scriptedTools(tools: Readonly<Record<string, ScriptedTool>>): Invoke {
  return async ({ tool, args, key, purpose }): Promise<Outcome> => {
    if (purpose === "check" || purpose === "describe") return succeeded("");
    const script = tools[tool];
    if (!script) return refused("tool_unscripted", `The test gave no script for ${tool}.`);
    try {
      return succeeded(parseJson(stringifyJson((await script(args, { key })) ?? null)));
    } catch (error) {
      if (!(error instanceof ToolFailure)) return refused("tool_refused", String(error));
      return error.kind === "not_found" ? refused(NOT_FOUND, error.message) : unanswered("tool_timeout", error.message);
    }
  };
}
