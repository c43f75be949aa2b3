import { wordsIn } from "@plancommit/task";
import { withoutFields } from "@plancommit/workflow/quote";
import type { Workflow, Workflows } from "@plancommit/workflow/workflow";
import { stringify } from "yaml";
import { connect, findWorkflow } from "../../connect.ts";
import { Stop } from "../../exit.ts";
import { counted, print, printJson, shortened, styled } from "../../terminal.ts";
import { addRequest, type Group, groupRequests, type Wordings } from "../groups.ts";
import { openHistory, type Past } from "../history.ts";
import { readSpan, type SpanOptions } from "./span.ts";

interface Options extends SpanOptions {
  readonly top: number;
  readonly label?: readonly string[];
}

export async function run(name: string | undefined, options: Options): Promise<void> {
  const client = connect();
  const workflow = await findWorkflow(client, name);
  const history = openHistory(client, workflow.name);
  const groups = await readSpan("Reading", history, options, (tasks) => groupUnknown(tasks, history.versions));
  if (options.label) {
    const known = (intent: string) => workflow.intents.find((each) => each.name === intent)?.examples ?? [];
    const intents = labelled(groups, options.label, known);
    return options.json ? printJson({ intents }) : print(stringify({ intents }, { lineWidth: 0 }).trimEnd());
  }
  const requests = groups.reduce((sum, { count }) => sum + count, 0);
  const shown = groups.slice(0, options.top).map((group, index) => ({ group: index + 1, ...group }));
  if (options.json) return printJson({ workflow: workflow.name, requests, groups: shown });
  print(`${counted(requests, "unknown request")} in ${counted(groups.length, "group")}.`);
  shown.forEach(printGroup);
  if (requests > 0) print(`\nFor the examples to add, run: plancommit unknowns ${workflow.name} --label 1=INTENT`);
}

async function groupUnknown(tasks: AsyncIterable<Past>, versions: Workflows): Promise<Group[]> {
  const wordings: Wordings = new Map();
  for await (const past of tasks) {
    const { id, request } = past.task;
    if (isUnknown(past)) addRequest(wordings, textOf(past, await versions.get(request.version)), id);
  }
  return groupRequests(wordings);
}

/** A later round that is unknown says nothing of the request's words. */
function isUnknown({ hearings: [first] }: Past): boolean {
  return first?.reviews[0]?.findings.some(({ code }) => code === "unknown_intent") ?? false;
}

/** Examples go into a workflow's file and its prompts, so hidden and sensitive fields stay out. */
function textOf({ task }: Past, { input: { hidden, sensitive } }: Workflow): string {
  const input = withoutFields(task.request.input, [...hidden, ...sensitive]);
  return wordsIn(input.text ?? input.message ?? input).join(" ") || "(only hidden or sensitive fields)";
}

function labelled(groups: readonly Group[], labels: readonly string[], known: (intent: string) => readonly string[]) {
  const intents = new Map<string, { examples: string[] }>();
  for (const label of labels) {
    const [, number, intent] = /^(\d+)=([\w-]+)$/.exec(label) ?? [];
    if (!intent) throw new Stop("usage", "Give a label as GROUP=INTENT, such as --label 1=change_address.");
    const group = groups[Number(number) - 1];
    if (!group) throw new Stop("usage", `There is no group ${number}: there are ${groups.length}.`);
    const fresh = group.examples.map(({ text }) => text).filter((text) => !known(intent).includes(text));
    intents.set(intent, { examples: [...new Set([...(intents.get(intent)?.examples ?? []), ...fresh])] });
  }
  return Object.fromEntries(intents);
}

function printGroup({ group, count, words, examples }: Group & { readonly group: number }): void {
  print("\n", styled("bold", `${group}. ${words.join(", ") || "no topic"}`), ` (${counted(count, "request")})`);
  for (const { text } of examples.slice(0, 3)) print(`   ${shortened(text, 110)}`);
}
