import { type Cause, currentCalls, type Draft, Fault, type Json, type Task } from "@plancommit/task";
import { causeOf, evaluateAll, readsSession } from "./evaluate.ts";
import type { Fact, Intent, Scope } from "./workflow.ts";

type Stop =
  | { readonly kind: "wanted"; readonly request: Draft<"call.requested"> }
  | { readonly kind: "failed" | "missed"; readonly cause: Cause };

/** `scope` holds the facts up to the one at which gathering stopped. `missed` is a lookup that found nothing. */
export type FactsState = { readonly scope: Scope } & ({ readonly kind: "gathered" } | Stop);

/** Takes an action's facts from the journal, in order, since each may use those before it. */
export function gatherFacts(
  task: Task,
  action: number,
  intent: Intent,
  base: Scope,
  sessionKnown: boolean,
): FactsState {
  let scope = base;
  try {
    for (const fact of intent.facts) {
      if (!sessionKnown && (fact.kind === "tool" ? Object.values(fact.args) : [fact.key]).some(readsSession)) {
        throw new Fault("expression_failed", `The fact ${fact.id} reads a session variable that is not known yet.`);
      }
      const found = findFact(task, action, fact, scope);
      if (found.kind !== "found") return { ...found, scope };
      scope = { ...scope, facts: { ...scope.facts, [fact.id]: found.value } };
    }
    return { kind: "gathered", scope };
  } catch (error) {
    return { kind: "failed", cause: causeOf(error), scope };
  }
}

function findFact(
  task: Task,
  action: number,
  fact: Fact,
  scope: Scope,
): Stop | { readonly kind: "found"; readonly value: Json } {
  if (fact.kind === "lookup") {
    const value = fact.lookup(fact.key.evaluate(scope));
    if (value !== undefined) return { kind: "found", value };
    return {
      kind: "missed",
      cause: { code: "unknown_intent", reason: `The lookup ${fact.id} has no entry for what the plan names.` },
    };
  }
  const call = currentCalls(task, "fact").find((asked) => asked.action === action && asked.step === fact.id);
  if (call?.state === "succeeded") return { kind: "found", value: call.result ?? null };
  if (call)
    return {
      kind: "failed",
      cause: { code: "fact_failed", reason: `The fact ${fact.id} could not be fetched: ${call.cause?.reason}` },
    };
  const data = {
    action,
    step: fact.id,
    purpose: "fact",
    tool: fact.tool,
    args: evaluateAll(fact.args, scope),
  } as const;
  return { kind: "wanted", request: { type: "call.requested", data } };
}
