import { stringifyJson } from "@plancommit/task";
import {
  type Invoke,
  NOT_FOUND,
  type Outcome,
  refused,
  succeeded,
  unanswered,
  unavailable,
} from "@plancommit/tool-executor/tool";
import type { Outside } from "../outside.ts";
import { Unrecorded } from "../unrecorded.ts";
import type { ToolAnswer, Turn } from "./case.ts";
import { isWithin } from "./faults.ts";

const ERRORS = {
  not_found: refused(NOT_FOUND, "Not found."),
  refused: refused("tool_refused", "The tool refused the call."),
  unavailable: unavailable("tool_unreachable", "The tool could not be reached."),
  timeout: unanswered("tool_timeout", "The tool did not answer."),
};

/** A case's answers, used in turn; the last repeats. A tool that it leaves out is called only if it has no effect. */
export function caseTools(tools: Turn["tools"], read: Outside["read"] | undefined): Invoke {
  const used = new Set<ToolAnswer>();
  return async (request) => {
    const { tool, purpose, args } = request;
    const answers = tools?.[tool];
    if (purpose === "describe") return (answers ? undefined : read?.(request)) ?? succeeded("");
    const fitting = answers?.filter((answer) => isWithin(answer.args ?? {}, args)) ?? [];
    const answer = fitting.find((each) => !used.has(each)) ?? fitting.at(-1);
    // A query is tried before it runs. Only a refusal shows then, and uses up the answer.
    if (answer && purpose === "check" && answer.error !== "refused") return succeeded(null);
    if (answer) used.add(answer);
    if (answer && purpose === "check") return refused("query_refused", "The query was refused.");
    const outcome = answer ? outcomeOf(answer) : read?.(request);
    if (!outcome) throw new Unrecorded(`The case gives no result of ${tool} for ${stringifyJson(args)}.`);
    return outcome;
  };
}

function outcomeOf({ error, result = null }: ToolAnswer): Outcome {
  return error ? ERRORS[error] : { ok: true, result, status: 200 };
}
