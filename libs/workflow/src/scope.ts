import { type Action, isJsonObject, type Json, type JsonObject, type Task } from "@plancommit/task";
import type { Intent, Scope } from "./workflow.ts";

/** What an action's expressions see before any fact or step. */
export function baseScope(task: Task, intent: Intent, action: Action, session: JsonObject): Scope {
  const calls = pastCalls(task);
  const { analysis = "", actions = [], confidence = 0 } = task.proposal?.plan ?? {};
  return {
    input: task.request.input,
    params: withReferences(action.params, intent.params.references, calls),
    facts: {},
    steps: {},
    session,
    plan: { analysis, actions, confidence, source: task.proposal?.source ?? null, round: task.rounds.length },
    caller: { name: task.request.submitter },
    now: new Date(task.acceptedAt),
    calls,
  };
}

export type PastCall = {
  readonly intent: string;
  readonly params: JsonObject;
  readonly step: string;
  readonly args: JsonObject;
  readonly result: Json;
};

/** The steps of earlier rounds in the order that they ran, which models and expressions know as `calls[N]`. */
export function pastCalls(task: Task): PastCall[] {
  if (task.rounds.length === 0) return [];
  return task.calls.flatMap(({ purpose, state, round, proposalSeq, action, step, args, result = null }) => {
    const past = task.rounds[round];
    const declared = past?.proposalSeq === proposalSeq ? past.plan.actions[action] : undefined;
    return declared && purpose === "do" && state === "succeeded" ? [{ ...declared, step, args, result }] : [];
  });
}

const REFERENCE = /^calls(?:\[\d+\]|\.[^.[\]]+)+$/;

/** The value at a path such as `calls[0].result.body`, or undefined if there is none. */
export function followReference(calls: readonly Json[], path: string): Json | undefined {
  if (!REFERENCE.test(path)) return undefined;
  const [, ...keys] = path.split(/[.[\]]+/).filter(Boolean);
  return keys.reduce<Json | undefined>((value, key) => {
    if (Array.isArray(value)) return /^\d+$/.test(key) ? value[Number(key)] : undefined;
    return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }, calls);
}

/** A reference that leads nowhere is left out, so that whatever reads it fails. */
function withReferences(params: JsonObject, references: readonly string[], calls: readonly Json[]): JsonObject {
  if (references.length === 0) return params;
  const entries = Object.entries(params).flatMap(([name, value]) => {
    const followed = references.includes(name) ? followReference(calls, String(value)) : value;
    return followed === undefined ? [] : [[name, followed] as const];
  });
  return Object.fromEntries(entries);
}
