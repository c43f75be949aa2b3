import { stringifyJson, type Task } from "@plancommit/task";
import type { Workflow } from "@plancommit/workflow/workflow";
import { leavesOf } from "./fields.ts";

/** Writes a value for a prompt as JSON on one line, shortened to a number of characters. */
export type Quote = (value: unknown, limit?: number) => string;

const MASK = "[hidden]";
/** A shorter value, such as 1, occurs everywhere by chance. It is masked only under its field's own name. */
const SHORTEST_TELLING = 3;
const WORD_BEFORE = /(?:(?<!\\)[a-z]|\d)$/i;
const WORD_AFTER = /^[a-z\d]/i;

/** Tools, templates and variables can echo a hidden input, so whatever they gave is quoted with its values masked. */
export function createQuote(workflow: Workflow, { request: { input } }: Task): Quote {
  const secrets = workflow.input.hidden.flatMap((name) => {
    const value = input[name];
    const telling = leavesOf(value).filter(({ length }) => length >= SHORTEST_TELLING);
    const named = value === undefined ? [] : [`"${name}":${stringifyJson(value)}`];
    return [
      ...named.map((text) => ({ text, mask: `"${name}":"${MASK}"` })),
      ...telling.map((leaf) => ({ text: JSON.stringify(leaf).slice(1, -1), mask: MASK })),
    ];
  });
  return (value, limit = Infinity) => shorten(secrets.reduce(masked, stringifyJson(value ?? null)), limit);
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
