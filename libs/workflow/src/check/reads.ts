import { isJsonObject, type Json, stringifyJson } from "@plancommit/task";
import type { Use } from "../compile/compiler.ts";
import type { Draft } from "../compile/workflow.ts";
import { propertiesOf, requiredOf, typeOf, typesOf } from "../json-schema.ts";
import { startsWith, suggest } from "../problem.ts";
import { type Read, type Trail, trailText } from "../reads.ts";
import { follow, schemaAt, scopeSchema, type Tools } from "./scope-schema.ts";

const NOUNS: Readonly<Record<string, string>> = {
  input: "input field",
  params: "param",
  facts: "fact",
  steps: "step",
  session: "session variable",
};
const WANTED: Readonly<Record<string, string>> = { when: "boolean", each: "array", sum: "number" };

export function checkReads(draft: Draft, { tools }: { readonly tools: Tools }): void {
  for (const use of draft.uses) {
    const scope = scopeSchema(draft, tools, use.sight);
    for (const read of use.reads) {
      const schemas = follow(scope, read.trail, use.language);
      const found = schemas.length > read.trail.length;
      const mistake = found
        ? misfit(read, schemas.at(-1))
        : absence(draft, use, read.trail.slice(0, schemas.length), schemas.at(-1));
      if (mistake) use.report(mistake, { line: read.line });
      if (found) checkGuard(draft, use, read, schemas);
      checkHidden(draft, use, read);
    }
    if (use.trail) checkResult(use, schemaAt(scope, use.trail));
  }
}

/** Why the last key of a trail is not in its parent. */
function absence({ workflow }: Draft, { sight }: Use, trail: Trail, parent: Json | undefined): string {
  const [root, name, keys] = [String(trail[0]), String(trail.at(-1)), Object.keys(propertiesOf(parent))];
  if (trail.length === 1) {
    return sight.migrating ? "A migration sees only `session` and `now`." : "`item` exists only in a step with `each`.";
  }
  if (trail.length > 2 || !NOUNS[root]) {
    const holder = trailText(trail.slice(0, -1));
    if (keys.length > 0) return `The schema of ${holder} has no "${name}". ${suggest(name, keys)}`;
    return `${trailText(trail)} does not exist, since ${holder} is of type ${typesOf(parent).join(" or ")}.`;
  }
  const intent = workflow.intents.get(sight.intent ?? "");
  const declared = (root === "facts" || root === "steps" ? intent?.[root] : undefined)?.map(({ id }) => id) ?? keys;
  if (!declared.includes(name)) return `There is no ${NOUNS[root]} "${name}". ${suggest(name, declared)}`;
  const rule =
    root === "facts" ? "A fact sees only the facts above it." : "Tool steps run in order, after the verdict.";
  return `${trailText(trail)} is not there yet. ${rule}`;
}

/** A comparison that can never hold, or never be evaluated. */
function misfit({ trail, against }: Read, schema: Json | undefined): string | undefined {
  if (!against || !isJsonObject(schema)) return undefined;
  const [types, { value }] = [typesOf(schema), against];
  if (types.length > 0 && !types.includes(typeOf(value))) {
    return `${trailText(trail)} is of type ${types.join(" or ")}, and cannot be compared with ${stringifyJson(value)}.`;
  }
  if (!against.equality || !Array.isArray(schema.enum) || schema.enum.includes(value)) return undefined;
  return `${trailText(trail)} is never ${stringifyJson(value)}. ${suggest(String(value), schema.enum.map(String))}`;
}

function checkResult({ path, trail = [], report }: Use, schema: Json | undefined): void {
  // Deeper keys are arguments, which may have any name.
  const wanted = path.length === 5 ? WANTED[String(path[4])] : undefined;
  const types = typesOf(schema);
  if (!wanted || types.length === 0 || types.includes(wanted)) return;
  report(`${trailText(trail)} is of type ${types.join(" or ")}, where ${wanted} is needed.`);
}

/** Only where nothing in the intent asks whether it is there, since a rule or a `when` may guard a later read. */
function checkGuard({ uses }: Draft, use: Use, { trail }: Read, [, parent, field]: readonly Json[]): void {
  const [root, name] = trail;
  if (use.language !== "cel" || use.sight.intent === undefined || typeof name !== "string") return;
  if (!["input", "params", "session"].includes(String(root)) || requiredOf(parent).includes(name)) return;
  if (isJsonObject(field) && field.default !== undefined) return;
  const guards = (read: Read) => read.guarded && startsWith(read.trail, [root, name]);
  if (uses.some(({ sight, reads }) => sight.intent === use.sight.intent && reads.some(guards))) return;
  const advice = `Test has(${root}.${name}), write ${root}.?${name} for null, or give it a default.`;
  use.report(`${root}.${name} may be absent, and then this fails. ${advice}`, { severity: "warning" });
}

function checkHidden({ workflow }: Draft, { sight, language, report }: Use, { trail: [root, name], line }: Read): void {
  if (!sight.toModel || root !== "input") return;
  // A prompt's `input` is stripped of hidden fields when it is rendered.
  const whole = typeof name !== "string" && (language === "cel" || sight.toModel === "history");
  const field = workflow.input.hidden.find((hidden) => whole || hidden === name);
  if (field === undefined) return;
  if (sight.toModel === "history") {
    report(`input.${field} is hidden, but a model may later read this in the conversation.`, {
      severity: "warning",
      line,
    });
  } else {
    const reader = language === "cel" ? "a model reads the session's variables" : "a model reads this text";
    report(`input.${field} is hidden, and ${reader}.`, { line });
  }
}
