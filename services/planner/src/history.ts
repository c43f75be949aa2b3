import { estimateTokens } from "@plancommit/models/budget";
import { type Call, type Json, messageOf, stringifyJson, type Task } from "@plancommit/task";
import { createQuote, visibleInput } from "@plancommit/workflow/quote";
import type { Workflow, Workflows } from "@plancommit/workflow/workflow";
import type { Conversation, Turn } from "./ports.ts";

/** What a prompt holds of the turns before a task. */
export interface History {
  readonly summary: string | undefined;
  /** Oldest first. */
  readonly recent: readonly Told[];
  /** The turns that are neither recent nor summarised. */
  readonly leftOut: number;
  readonly needsSummary: boolean;
}

/** A turn as a model may see it. */
export interface Told extends Turn {
  /** The input without its hidden fields, and the remarks. */
  readonly said: readonly Json[];
  readonly line: string;
  readonly tokens: number;
}

/** The most turns that a task reads, however long the conversation is. */
export const MAX_TURNS = 24;
const SHORTEST_PART = 200;

export async function recall(
  workflows: Workflows,
  workflow: Workflow,
  { turns, summary, summaryThrough, unsummarised }: Conversation,
): Promise<History> {
  const budget = workflow.session.historyTokens;
  if (budget === 0) return { summary: undefined, recent: [], leftOut: 0, needsSummary: false };
  const fresh = (await tell(workflows, turns)).filter(({ position }) => position > summaryThrough);
  const recent = latestWithin(fresh, budget - estimateTokens(summary ?? ""), MAX_TURNS);
  const untold = turns.filter((turn) => !isTold(turn) && turn.position > summaryThrough).length;
  const leftOut = unsummarised - untold - recent.length;
  // The summary begins at half the budget, so that it is usually there before anything has to be left out.
  const needsSummary = leftOut > 0 || latestWithin(fresh, budget / 2, MAX_TURNS / 2).length < fresh.length;
  return { summary, recent, leftOut, needsSummary };
}

/** Each turn is told under its own version, which knows its hidden fields. */
export async function tell(workflows: Workflows, turns: readonly Turn[]): Promise<Told[]> {
  const all: Told[] = [];
  for (const turn of turns.filter(isTold)) {
    const one = toldBefore.get(turn.task) ?? tellTurn(await workflows.get(turn.task.request.version), turn);
    toldBefore.set(turn.task, one);
    all.push(one);
  }
  return all;
}

/** An answer to a question is told with the task that asked. */
function isTold({ task }: Turn): boolean {
  return !task.erased && task.end?.successor === undefined;
}

const toldBefore = new WeakMap<Task, Told>();

export function latestWithin(turns: readonly Told[], tokens: number, count: number): Told[] {
  let total = 0;
  const tooMany = turns.findLastIndex((turn) => {
    total += turn.tokens;
    return total > tokens;
  });
  return turns.slice(tooMany + 1).slice(-count);
}

/** What a task's steps were given back. Facts are fetched for the rules, and no model sees them. */
export function resultsOf({ calls }: Task): Json[] {
  return calls.filter(isFinishedStep).map(({ result }) => result ?? null);
}

export function saidIn(workflow: Workflow, task: Task): Json[] {
  return [visibleInput(workflow, task), ...task.remarks.map(({ text }) => text)];
}

function isFinishedStep({ purpose, state }: Call): boolean {
  return purpose === "do" && state === "succeeded";
}

function tellTurn(workflow: Workflow, { task, position }: Turn): Told {
  const quote = createQuote(workflow, task);
  const room = Math.max(SHORTEST_PART, workflow.session.historyTokens);
  const said = saidIn(workflow, task);
  const actions = [...task.rounds, task.proposal].flatMap((round) => round?.plan.actions ?? []);
  const results = resultsOf(task);
  const each = Math.max(SHORTEST_PART, Math.floor(room / results.length));
  const shown = results.slice(-Math.floor(room / each)).map((result) => quote(result, each));
  const more = results.length > shown.length ? ` (the last ${shown.length} of ${results.length})` : "";
  const lines = [
    `User: ${stringifyJson(said).slice(1, -1)}`,
    `Actions (${task.status}): ${quote(actions, room)}`,
    ...(shown.length > 0 ? [`Results${more}: ${shown.join(", ")}`] : []),
    `Reply: ${quote(task.end?.output ?? messageOf(task), room)}`,
  ];
  const line = lines.join("\n");
  return { task, position, said, line, tokens: estimateTokens(line) };
}
