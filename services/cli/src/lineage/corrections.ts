import { type Action, type Json, type JsonObject, type Plan, stringifyJson, type Task } from "@plancommit/task";
import type { Operator } from "@plancommit/workflow/operator";
import type { WrittenCase, WrittenTurn } from "./eval/case.ts";
import { type Hearing, isRefused } from "./hearings.ts";
import type { History, Past } from "./history.ts";
import { createRerunner } from "./replay/rerun.ts";

/** A plan that a reviewer refused, with the one that they put in its place if nobody refused that too. */
export interface Correction {
  readonly past: Past;
  /** Its place among the task's hearings. */
  readonly index: number;
  readonly hearing: Hearing;
  readonly instead: readonly Action[] | undefined;
}

export function correctionsIn(past: Past): Correction[] {
  return past.hearings.flatMap((hearing, index) => {
    const { proposal, opinion, round } = hearing;
    if (!isRefused(hearing) || opinion?.from === "requester" || proposal?.source === "person") return [];
    const last = past.hearings.findLast((later) => later.round === round && later.proposal?.source === "person");
    const stands = opinion?.did === "edited" && last && !isRefused(last);
    // With no plan and no edit, there is nothing to learn.
    return stands || proposal ? [{ past, index, hearing, instead: stands ? last.actions : undefined }] : [];
  });
}

/** A case that needs no tool: it carries its facts, its session and what people said before the plan. */
export async function asCase({ past, index, hearing, instead }: Correction, history: History): Promise<WrittenCase> {
  const { task, hearings } = past;
  const turns = (await history.turnsBefore(past))
    .filter(({ task }) => !task.erased && !task.end?.successor)
    .map(scriptOf);
  const people = hearings.slice(0, index).flatMap(peopleOf);
  const granted = past.events.find((event) => event.type === "turn.granted");
  const { did, by, comment } = hearing.opinion ?? {};
  return {
    name: `${did} ${task.id}${hearing.round > 0 ? ` round ${hearing.round + 1}` : ""}`,
    note: comment ? `${by}: ${comment}` : undefined,
    workflow: task.request.workflow,
    caller: task.request.submitter,
    now: new Date(task.acceptedAt).toISOString(),
    turns: turns.length > 0 ? turns : undefined,
    variables: granted?.data.variables,
    input: task.request.input,
    tools: resultsOf(task),
    people: people.length > 0 ? people : undefined,
    expect: instead
      ? { actions: [...instead] }
      : { never: [...hearing.actions], from_round: hearing.round > 0 ? hearing.round + 1 : undefined },
  };
}

/** The prompt is written again by the task's own version, so that a plan from the matcher or the cache has one too. */
export async function asTraining(
  { past, index, hearing, instead }: Correction,
  history: History,
  tools: Operator["tools"],
) {
  const workflow = await history.versions.get(past.task.request.version);
  const { hearings } = await createRerunner({ workflow, history, tools, prompts: true })(past);
  const prompt = hearings[index]?.prompt;
  if (!prompt) return undefined;
  const answer: Plan = {
    analysis:
      hearing.opinion?.comment ?? (instead ? "This is what the request asks for." : "A person must look at this."),
    actions: [...(instead ?? hearing.actions)],
    alternatives: [],
    confidence: instead ? 1 : 0,
    done: workflow.rounds && (hearing.proposal?.plan.done ?? true),
  };
  return { messages: [...prompt, { role: "assistant", content: stringifyJson(answer) }] };
}

function scriptOf({ task, hearings, events }: Past): WrittenTurn {
  const replies = events.flatMap(({ type, data }) => {
    if (type === "model.called") return data.error ? [] : (data.reply ?? []);
    const isUnspoken = type === "plan.proposed" && (data.source === "matcher" || data.source === "cache");
    return isUnspoken ? stringifyJson(data.plan) : [];
  });
  return { input: task.request.input, replies, tools: resultsOf(task), people: hearings.flatMap(peopleOf) };
}

function peopleOf({ moves }: Hearing): NonNullable<WrittenTurn["people"]> {
  return moves.map((move) => {
    if (move.answer === "edit") return { edit: [...move.actions] };
    if (move.answer === "amend") return { say: move.text };
    if (move.answer === "choose") return { choose: move.alternative };
    return move.answer === "yes" ? "approve" : "reject";
  });
}

function resultsOf({ calls }: Task): WrittenTurn["tools"] {
  const tools = new Map<string, { args: JsonObject; result: Json }[]>();
  for (const { tool, purpose, state, args, result = null } of calls) {
    if (state === "succeeded" && purpose !== "check" && purpose !== "describe")
      tools.set(tool, [...(tools.get(tool) ?? []), { args, result }]);
  }
  return tools.size > 0 ? Object.fromEntries(tools) : undefined;
}
