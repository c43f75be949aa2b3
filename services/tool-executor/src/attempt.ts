import { type Call, callKey, type Draft, messageOfError, stringifyJson } from "@plancommit/task";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import { holds } from "./expressions.ts";
import { redact } from "./redact.ts";
import { findDrift } from "./schemas.ts";
import type { Run } from "./step.ts";
import { NOT_FOUND, type Outcome, refused, type Success, unclear } from "./tool.ts";

/** Sends one attempt under a span, and judges the answer by the tool's `success`. */
export function attempt({ ports, task, context }: Run, call: Call, tool: ToolConfig): Promise<Outcome> {
  // Facts are fetched again after an approval, and must not get a remembered answer then.
  const key = tool.effect === "read" ? `${callKey(task, call)}:${call.id}` : callKey(task, call);
  const attributes = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": call.tool,
    "gen_ai.tool.call.id": key,
  };
  return context.trace(`execute_tool ${call.tool}`, attributes, async (span) => {
    const answer = await ports.invoke({
      tool: call.tool,
      purpose: call.purpose,
      args: call.args,
      key,
      repeated: call.attempts > 0,
      traceparent: span.traceparent,
      acceptedAt: task.acceptedAt,
      timezone: async () => (await ports.workflows.get(task.request.version)).timezone,
    });
    const outcome = answer.ok && givesResult(call) ? judge(tool, answer) : answer;
    if (!outcome.ok) span.describe({ "error.type": outcome.code });
    return outcome;
  });
}

/** What an attempt showed. What follows from it is decided once it is in the journal. */
export function observe(call: Call, tool: ToolConfig, outcome: Outcome, durationMs: number): Draft {
  if (outcome.ok) {
    const drift = givesResult(call) ? findDrift(tool, outcome.result) : undefined;
    return { type: "call.succeeded", data: { call: call.id, result: outcome.result, durationMs, drift } };
  }
  const { code, reason, retryable, retryAfterMs } = outcome;
  if (code === NOT_FOUND && call.purpose === "fact") {
    return { type: "call.succeeded", data: { call: call.id, result: null, durationMs } };
  }
  const certain = outcome.certain || tool.effect === "read";
  const error = { code, reason, certain, retryable, retryAfterMs, durationMs };
  return { type: "call.erred", data: { call: call.id, attempt: call.attempts + 1, ...error } };
}

function givesResult({ purpose }: Call): boolean {
  return purpose !== "check" && purpose !== "describe";
}

function judge(tool: ToolConfig, answer: Success): Outcome {
  if (tool.success === undefined) return answer;
  const { result, status = null } = answer;
  const withAnswer = (why: string) => redact(`${why} The tool answered ${stringifyJson(result)}`, tool);
  try {
    if (holds(tool.success, { result, status })) return answer;
    return refused("tool_declined", withAnswer("The condition for success does not hold."));
  } catch (error) {
    return unclear("success_unknown", withAnswer(messageOfError(error)));
  }
}
