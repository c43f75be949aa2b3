import { type Call, sameJson, stringifyJson, type Task } from "@plancommit/task";
import { type Invoke, type Outcome, refused, succeeded, unclear } from "@plancommit/tool-executor/tool";
import type { Operator } from "@plancommit/workflow/operator";
import type { Outside } from "../outside.ts";
import { Unrecorded } from "../unrecorded.ts";

/** What the tools answered one task, for the same arguments in the same round. The last answer repeats. */
export function recordedTools({ calls }: Task, round: () => number, live: Outside | undefined): Invoke {
  const unused = new Set(calls);
  return async (request) => {
    const { tool, purpose, args } = request;
    const isSame = (call: Call) =>
      call.tool === tool && call.purpose === purpose && call.round === round() && sameJson(call.args, args);
    const call = calls.find((each) => unused.has(each) && isSame(each)) ?? calls.findLast(isSame);
    const outcome = call && outcomeOf(call);
    if (call) unused.delete(call);
    // A description goes only into the prompt, which a recorded reply does not read.
    const found = outcome ?? live?.read(request) ?? (purpose === "describe" ? succeeded("") : undefined);
    if (!found) throw new Unrecorded(`No result of ${tool} was recorded for ${stringifyJson(args)}.`);
    return found;
  };
}

/** A recorded outcome has been judged and verified already, and comes without a wait. */
export function asRecorded(tools: Operator["tools"], live: boolean): Operator["tools"] {
  const entries = Object.entries(tools).map(([name, tool]) => {
    const isCalled = live && tool.effect === "read";
    return [name, isCalled ? tool : { ...tool, success: undefined, verify: undefined, rate: undefined }] as const;
  });
  return Object.fromEntries(entries);
}

function outcomeOf({ state, result = null, cause }: Call): Outcome | undefined {
  if (state === "succeeded") return { ok: true, result, status: 200 };
  if (!cause) return undefined;
  return state === "failed" ? refused(cause.code, cause.reason) : unclear(cause.code, cause.reason);
}
