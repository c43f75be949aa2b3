import type { Task } from "@plancommit/task";
import type { Quote } from "@plancommit/workflow/quote";
import { pastCalls } from "@plancommit/workflow/scope";
import type { Workflow } from "@plancommit/workflow/workflow";
import { visibleArgs } from "./hidden.ts";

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
