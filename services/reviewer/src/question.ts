import { type Action, type Json, stringifyJson } from "@plancommit/task";
import type { Note, Subject } from "./subject.ts";

/** A plain question that offers the plan and its alternatives, or asks for the values that the request lacks. */
export function questionFor(subject: Subject, note: Note): string {
  const { plan, missing = [] } = subject.task.proposal ?? {};
  const { actions = [], alternatives = [] } = plan ?? {};
  if (missing.length > 0) {
    const own = missing.map(
      ({ action, field }) => subject.workflow.intents.get(actions[action]?.intent ?? "")?.params.questions[field],
    );
    if (own.every(Boolean)) return [...new Set(own)].join(" ");
    const fields = new Set(missing.map(({ field }) => inWords(field)));
    return `To go ahead with ${listOf(actions.map(describe))}, please tell us the ${listOf([...fields])}.`;
  }
  const asked = ownWords(subject, note) ?? `Shall we go ahead with ${listOf(actions.map(describe))}?`;
  const others = alternatives.map((action, index) => `${index + 1}. ${describe(action)}`);
  return others.length === 0 ? asked : [`${asked} Or did you mean:`, ...others].join("\n");
}

/** The workflow's own `confirm` templates, if every action has one that can be rendered before its steps have run. */
function ownWords({ actions }: Subject, note: Note): string | undefined {
  try {
    const questions = actions.map(({ intent, scope }) => intent.confirm?.render(scope));
    return questions.length > 0 && questions.every(Boolean) ? questions.join(" ") : undefined;
  } catch (error) {
    note(error);
    return undefined;
  }
}

function describe({ intent, params }: Action): string {
  const values = Object.entries(params).flatMap(([name, value]) =>
    value === null ? [] : [`${inWords(name)}: ${shown(value)}`],
  );
  return `“${inWords(intent)}”${values.length === 0 ? "" : ` (${values.join(", ")})`}`;
}

function shown(value: Json): string {
  return typeof value === "string" ? value : stringifyJson(value);
}

function inWords(name: string): string {
  return name.replace(/[_-]+/g, " ");
}

function listOf(items: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
