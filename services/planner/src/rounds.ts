import type { JsonObject, Task } from "@plancommit/task";
import { pastCalls } from "@plancommit/workflow/scope";
import type { Expression, Workflow } from "@plancommit/workflow/workflow";
import type { Quote } from "./quote.ts";

/** A step that runs for each item of a long list must not flood the prompt. */
const MAX_CALLS_SHOWN = 100;

/** What the task's earlier rounds did, as the journal has it and not as the model remembers it. */
export function tellRounds(workflow: Workflow, task: Task, quote: Quote): string[] {
  if (task.rounds.length === 0) return [];
  const limit = workflow.rounds?.resultChars;
  const calls = pastCalls(task);
  const skipped = Math.max(0, calls.length - MAX_CALLS_SHOWN);
  const lines = calls.slice(skipped).map(({ intent, params, step, args, result }, index) => {
    const shown = `params ${quote(params, limit)}, args ${quote(visibleArgs(workflow, intent, step, args), limit)}`;
    return `calls[${skipped + index}]: intent ${intent}, ${shown}, result ${quote(result, limit)}`;
  });
  const others = task.rounds
    .flatMap(({ plan }) => plan.actions)
    .filter((action) => !calls.some(({ intent }) => intent === action.intent));
  return [
    [
      "Already carried out for the next request:",
      ...(skipped > 0 ? [`The first ${skipped} calls are left out here.`] : []),
      ...lines,
      ...(others.length > 0 ? [`Without a call: ${quote(others, limit)}`] : []),
    ].join("\n"),
  ];
}

/** An argument may be worked out from a hidden input, and then masking its value is not enough. */
function visibleArgs(workflow: Workflow, intent: string, stepId: string, args: JsonObject): JsonObject {
  const step = workflow.intents.get(intent)?.steps.find(({ id }) => id === stepId);
  if (step?.kind !== "tool") return {};
  const { hidden } = workflow.input;
  const readsHidden = (expression: Expression | undefined): boolean => {
    if (!expression || hidden.length === 0) return false;
    const fields = Array.from(expression.source.matchAll(/\binput\b(?:\.(\w+\b)(?!\())?/g), ([, field]) => field);
    const viaItem = expression.readsItem && readsHidden(step.each);
    return viaItem || fields.some((field) => field === undefined || hidden.includes(field));
  };
  return Object.fromEntries(Object.entries(args).filter(([name]) => !readsHidden(step.args[name])));
}
