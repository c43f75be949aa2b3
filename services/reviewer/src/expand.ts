import { Fault, type Invocation, type Json, type PlannedCall } from "@plancommit/task";
import { causeOf } from "@plancommit/workflow/evaluate";
import { type ToolConfig, targetOf } from "@plancommit/workflow/operator/tools";
import type { ActionState, StepState } from "@plancommit/workflow/progress";
import type { Expression, Scope, ToolUse } from "@plancommit/workflow/workflow";
import { blocking, type Ground } from "./subject.ts";

export type Tools = Readonly<Record<string, ToolConfig>>;

/** The calls that an approval would cover: with their arguments where those are known, and else their expressions. */
export function expandCalls(
  actions: readonly ActionState[],
  tools: Tools,
): { calls: PlannedCall[]; findings: Ground[] } {
  const calls: PlannedCall[] = [];
  const findings: Ground[] = [];
  for (const action of actions) {
    try {
      for (const step of action.steps) calls.push(...expandStep(action, step, tools));
    } catch (error) {
      findings.push(blocking(causeOf(error), action.index));
    }
  }
  return { calls, findings };
}

function expandStep({ index, knows }: ActionState, { step, scope, runs }: StepState, tools: Tools): PlannedCall[] {
  if (step.kind !== "tool") return [];
  const known = (argument: Expression) => knows(argument) && (runs !== undefined || !argument.readsItem);
  const knownForUndo = (argument: Expression) => known(argument) && !argument.steps.includes(step.id);
  const plan = (item: number | undefined, within: Scope): PlannedCall => ({
    action: index,
    step: step.id,
    item,
    ...invocationOf(step, within, tools, known),
    undo: step.undo && invocationOf(step.undo, within, tools, knownForUndo),
  });
  if (runs) return runs.map((run) => plan(run.item, run.scope));
  return [{ ...plan(undefined, scope), when: step.when?.source, each: step.each?.source }];
}

function invocationOf(use: ToolUse, scope: Scope, tools: Tools, known: (argument: Expression) => boolean): Invocation {
  const tool = tools[use.tool];
  if (!tool) throw new Fault("expression_failed", `The operator's file no longer has the tool ${use.tool}.`);
  const args: Record<string, Json> = {};
  let pending: Record<string, string> | undefined;
  for (const [name, argument] of Object.entries(use.args)) {
    if (known(argument)) args[name] = argument.evaluate(scope);
    else pending = { ...pending, [name]: argument.source };
  }
  return { tool: use.tool, target: targetOf(tool), effect: tool.effect, idempotent: tool.idempotent, args, pending };
}
