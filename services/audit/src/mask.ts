import { type Json, type JsonObject, type TaskEvent, wordsIn } from "@plancommit/task";
import { onceEach } from "@plancommit/task/once-each";
import { withoutSecrets } from "@plancommit/workflow/without-secrets";
import type { Workflow } from "@plancommit/workflow/workflow";

export const MASK = "[masked]";

/** Hides a task's sensitive values. */
export interface Mask {
  /** Fields that are hidden whole, whatever they hold. */
  readonly fields: ReadonlySet<string>;
  /** Set while all values are hidden, because the sensitive ones cannot be told from the rest. */
  readonly hidesAll: boolean;
  hide(text: string): string;
}

/** Past this many values, searching for each would cost too much, so all content is hidden. */
const MAX_VALUES = 200;
const LOOSE_CHARS = 200;
const SHORT_CHARS = 5;
const SEPARATOR = "[\\s!-/:-@[-`{-~]";
const SEPARATORS = new RegExp(SEPARATOR, "g");

const hasSensitiveParams = onceEach(({ intents }: Workflow) =>
  [...intents.values()].some(({ params }) => params.sensitive.length > 0),
);

/** Undefined where there is nothing to hide. */
export function maskOf(workflow: Workflow, events: readonly TaskEvent[]): Mask | undefined {
  const hasParams = hasSensitiveParams(workflow);
  if (!hasParams && workflow.input.sensitive.length + workflow.session.variables.sensitive.length === 0)
    return undefined;
  const found = events.flatMap((event) => sensitiveIn(workflow, event));
  const values = [...new Set(found.flatMap(([, value]) => wordsIn(value)))];
  const fields = new Set(found.map(([name]) => name));
  // Only a plan says which of the requester's words are a sensitive param.
  const isUnread = hasParams && !wordsArePlanned(workflow, events);
  const hidesAll = isUnread || values.length > MAX_VALUES;
  return { fields, hidesAll, hide: hider(values.slice(0, MAX_VALUES)) };
}

function wordsArePlanned({ intents }: Workflow, events: readonly TaskEvent[]): boolean {
  const spoke = events.findLastIndex((event) => event.type === "question.answered" && event.data.answer === "amend");
  return events
    .slice(spoke + 1)
    .some(
      (event) => event.type === "plan.proposed" && event.data.plan.actions.some(({ intent }) => intents.has(intent)),
    );
}

function sensitiveIn({ input, intents, session }: Workflow, { type, data }: TaskEvent): [string, Json][] {
  switch (type) {
    case "task.accepted":
      return pick(data.input, input.sensitive);
    case "plan.proposed":
      return [...data.plan.actions, ...data.plan.alternatives].flatMap(({ intent, params }) =>
        pick(params, intents.get(intent)?.params.sensitive ?? []),
      );
    case "turn.granted":
    case "task.committed":
      return pick(data.variables ?? {}, session.variables.sensitive);
    case "round.finished":
      return pick(data.assigned, session.variables.sensitive);
    default:
      return [];
  }
}

function pick(values: JsonObject, names: readonly string[]): [string, Json][] {
  return Object.entries(values).filter(([name]) => names.includes(name));
}

/** Longer values go first, since one may hold another. */
function hider(values: readonly string[]): (text: string) => string {
  const sorted = values.filter((value) => value.trim() !== "").sort((left, right) => right.length - left.length);
  const isLoose = (value: string) => value.length <= LOOSE_CHARS && value.replace(SEPARATORS, "") !== "";
  const exact = sorted.filter((value) => !isLoose(value));
  const loose = new RegExp(sorted.filter(isLoose).map(loosePattern).join("|") || "(?!)", "gi");
  return (text) => withoutSecrets(text, exact, MASK).replace(loose, MASK);
}

/** Matches in any letter case and with any punctuation, as `4111 1111` is `41111111`. A short value must stand alone. */
function loosePattern(value: string): string {
  const characters = [...value.replace(SEPARATORS, "")];
  const pattern = characters.join(`${SEPARATOR}{0,4}`) + (/^-?\d+\.\d+$/.test(value) ? "0*" : "");
  return characters.length < SHORT_CHARS ? `(?<![a-z\\d])${pattern}(?![a-z\\d])` : pattern;
}
