import type { JsonObject } from "@plancommit/task";
import type { Expression, Workflow } from "@plancommit/workflow/workflow";

const READ = /\binput\b(?:\.(\w+\b)(?!\())?/g;

/** An argument may be worked out from a hidden input, and then masking the input's value is not enough. */
export function visibleArgs(
  { intents, input }: Workflow,
  intent: string,
  stepId: string,
  args: JsonObject,
): JsonObject {
  const step = intents.get(intent)?.steps.find(({ id }) => id === stepId);
  if (step?.kind !== "tool") return {};
  const isHidden = (expression: Expression | undefined) =>
    reads(expression, input.hidden) || (expression?.readsItem && reads(step.each, input.hidden));
  return Object.fromEntries(Object.entries(args).filter(([name]) => !isHidden(step.args[name])));
}

/** Reading `input` other than by a field's name counts as reading all of it. */
function reads(expression: Expression | undefined, hidden: readonly string[]): boolean {
  return [...(expression?.source ?? "").matchAll(READ)].some(([, field]) =>
    hidden.some((name) => name === (field ?? name)),
  );
}
