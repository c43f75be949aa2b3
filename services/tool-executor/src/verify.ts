import { type Call, type Cause, callKey, Fault, isJsonObject, type Json, type JsonObject } from "@plancommit/task";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import { attempt } from "./attempt.ts";
import { backoffMs, doubted } from "./decide.ts";
import { evaluate, holds } from "./expressions.ts";
import type { Next, Run } from "./step.ts";
import { NOT_FOUND } from "./tool.ts";

type Verify = NonNullable<ToolConfig["verify"]>;

const MAX_RETRIES = 5;

/** Finding the effect settles the call. Not finding it proves nothing, since the request may still be on its way. */
export async function askVerifier(run: Run, call: Call, verify: Verify, cause: Cause): Promise<Next> {
  const doubt = (why: string) => [doubted(call, { code: cause.code, reason: `${cause.reason} ${verify.tool} ${why}` })];
  const tool = run.tools.get(verify.tool);
  if (tool?.effect !== "read") return doubt("is not a read tool.");
  const scope = { args: call.args, key: callKey(run.task, call) };
  try {
    const args = verify.args ? evaluateEach(verify.args, scope) : call.args;
    return await run.withCapacity(tool, async () => {
      const outcome = await attempt(run, { ...call, tool: verify.tool, purpose: "fact", args, id: run.task.seq }, tool);
      if (outcome.ok) {
        const { result } = outcome;
        const found = verify.found ? holds(verify.found, { ...scope, result }) : isPlainlyThere(result);
        if (found) return [{ type: "call.succeeded", data: { call: call.id, result, verifiedBy: verify.tool } }];
      }
      if (outcome.ok || outcome.code === NOT_FOUND) return doubt("did not find its effect.");
      const failures = (run.task.delay?.count ?? 0) + 1;
      if (!outcome.retryable || failures > MAX_RETRIES) return doubt(`could not tell: ${outcome.reason}`);
      const until = run.context.now() + backoffMs(failures);
      return [{ type: "task.delayed", data: { code: "verifying", reason: outcome.reason, until } }];
    });
  } catch (error) {
    if (error instanceof Fault && error.code === "expression_failed") return doubt(`could not tell: ${error.message}`);
    throw error;
  }
}

function evaluateEach(sources: Readonly<Record<string, string>>, scope: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(sources).map(([name, source]) => [name, evaluate(source, scope)]));
}

/** An answer such as `{"found": false}` or `{"rows": []}` must never pass for the effect. */
function isPlainlyThere(result: Json): boolean {
  if (!Array.isArray(result) && !isJsonObject(result)) return result === true;
  const members: Json[] = Object.values(result);
  return members.length > 0 && members.every((member) => !isBlank(member));
}

function isBlank(value: Json): boolean {
  return !value || (typeof value === "object" && Object.keys(value).length === 0);
}
