import { nestsDeeperThan, parseJson } from "@plancommit/task";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import { type Failure, type Outcome, succeeded, unclear } from "./tool.ts";

const MAX_DEPTH = 64;

/** Reads the JSON of a tool that says it succeeded. So whatever is wrong here, the effect may well have happened. */
export function readResult(text: string, tool: ToolConfig): Outcome {
  if (Buffer.byteLength(text) > tool.max_bytes) return tooLarge(tool);
  if (nestsDeeperThan(text, MAX_DEPTH)) {
    return unclear("result_too_deep", `The result nests deeper than the limit of ${MAX_DEPTH} levels.`);
  }
  try {
    return succeeded(text.trim() === "" ? null : parseJson(text));
  } catch {
    return unreadable("JSON");
  }
}

export function tooLarge({ max_bytes }: ToolConfig): Failure {
  return unclear("result_too_large", `The result is larger than the tool's max_bytes of ${max_bytes}.`);
}

export function unreadable(format: string): Failure {
  return unclear("result_unreadable", `The tool answered, but not with valid ${format}.`);
}
