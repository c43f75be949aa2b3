import { type JsonObject, stringifyJson, type Task, wordsIn } from "@plancommit/task";
import type { Workflow } from "./workflow.ts";

/** Writes a value for a prompt as JSON on one line, shortened to a number of characters. */
export type Quote = (value: unknown, limit?: number) => string;

const MASK = "[hidden]";
/** A shorter value, such as 1, occurs everywhere by chance. It is masked only under its field's own name. */
const SHORTEST_TELLING = 3;
const WORD_BEFORE = /(?:(?<!\\)[a-z]|\d)$/i;
const WORD_AFTER = /^[a-z\d]/i;

export function visibleInput(workflow: Workflow, task: Task): JsonObject {
  return withoutFields(task.request.input, workflow.input.hidden);
}

export function withoutFields(values: JsonObject, names: readonly string[]): JsonObject {
  if (names.length === 0) return values;
  return Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
}

export function createQuote(workflow: Workflow, task: Task): Quote {
  const mask = createMask(workflow, task);
  return (value, limit = Infinity) => shorten(mask(stringifyJson(value ?? null)), limit);
}

/** Tools, templates and variables can echo a hidden input, so whatever they gave reaches a model with it masked. */
export function createMask(workflow: Workflow, { request: { input } }: Task): (text: string) => string {
  const secrets = workflow.input.hidden.flatMap((name) => {
    const value = input[name];
    const telling = wordsIn(value).filter(({ length }) => length >= SHORTEST_TELLING);
    const named = value === undefined ? [] : [`"${name}":${stringifyJson(value)}`];
    return [
      ...named.map((text) => ({ text, mask: `"${name}":"${MASK}"` })),
      ...[...new Set(telling.flatMap((leaf) => [JSON.stringify(leaf).slice(1, -1), leaf]))].map((text) => ({
        text,
        mask: MASK,
      })),
    ];
  });
  // A secret that holds another would otherwise be left in part.
  secrets.sort((left, right) => right.text.length - left.text.length);
  return (text) => secrets.reduce(masked, text);
}

export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, limit).toWellFormed()}… [shortened: the first ${limit} of ${text.length} characters]`;
}

/** The hidden number 120 is not in 1205. */
function masked(json: string, { text, mask }: { readonly text: string; readonly mask: string }): string {
  return json.replaceAll(text, (found, at: number) => {
    const runsBack = WORD_AFTER.test(text) && WORD_BEFORE.test(json.slice(Math.max(0, at - 2), at));
    const runsOn = WORD_BEFORE.test(text) && WORD_AFTER.test(json.charAt(at + text.length));
    return runsBack || runsOn ? found : mask;
  });
}
