import type { Action, JsonObject, Plan } from "@plancommit/task";

export { type ScriptedReply, type ScriptedTool, ToolFailure } from "./in-memory/scripts.ts";
export {
  type SubmitOptions,
  type TestProject,
  type TestProjectOptions,
  testProject,
} from "./in-memory/test-project.ts";
export type { TestTask } from "./in-memory/test-task.ts";

/** A well-behaved model's reply. `rest` overrides any of its keys, such as `confidence` or `done`. */
export function plan(intent: string, params: JsonObject = {}, rest: Partial<Plan> = {}): Plan {
  return planOf([{ intent, params }], rest);
}

export function planOf(actions: readonly Action[], rest: Partial<Plan> = {}): Plan {
  return { analysis: "scripted", actions: [...actions], alternatives: [], confidence: 0.95, ...rest };
}
