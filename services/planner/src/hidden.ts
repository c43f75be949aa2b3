import type { JsonObject, Task } from "@plancommit/task";
import type { Expression, Workflow } from "@plancommit/workflow/workflow";
import { onceEach } from "./once-each.ts";

const READ = /\b(input|session)\b(?:\.(\w+\b)(?!\())?/g;

/** A variable or an argument may be worked out from a hidden input, and then masking the input's value is not enough. */
export function visibleVariables(workflow: Workflow, { variables }: Task): JsonObject {
  const hidden = hiddenVariables(workflow);
  return pick(variables, (name) => !hidden.includes(name));
}

export function visibleArgs(workflow: Workflow, intent: string, stepId: string, args: JsonObject): JsonObject {
  const step = workflow.intents.get(intent)?.steps.find(({ id }) => id === stepId);
  if (step?.kind !== "tool") return {};
  const hidden = { input: workflow.input.hidden, session: hiddenVariables(workflow) };
  return pick(args, (name) => {
    const expression = step.args[name];
    return !reads(expression, hidden) && !(expression?.readsItem && reads(step.each, hidden));
  });
}

const hiddenVariables = onceEach(({ intents, input }: Workflow): string[] => {
  const assignments = [...intents.values()].flatMap(({ set }) => Object.entries(set));
  return assignments.flatMap(([name, value]) => (reads(value, { input: input.hidden }) ? name : []));
});

/** Reading `input` or `session` other than by a field's name counts as reading all of it. */
function reads(expression: Expression | undefined, hidden: Readonly<Record<string, readonly string[]>>): boolean {
  return [...(expression?.source ?? "").matchAll(READ)].some(([, root = "", field]) =>
    hidden[root]?.some((name) => name === (field ?? name)),
  );
}

function pick(values: JsonObject, keeps: (name: string) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([name]) => keeps(name)));
}
