import {
  APPROVAL_MISMATCH,
  type Call,
  type Cause,
  currentCalls,
  Fault,
  type Json,
  type JsonObject,
  type Task,
  textAt,
} from "@plancommit/task";
import { causeOf, evaluateAll, holds, readsSession } from "./evaluate.ts";
import { type FactsState, gatherFacts } from "./gather-facts.ts";
import { baseScope } from "./scope.ts";
import type { Expression, Intent, ModelStep, Scope, Template, ToolStep, Workflow } from "./workflow.ts";

/** How far one action of the plan has come. The reviewer shows what is ahead from it, and the committer runs it. */
export interface ActionState {
  readonly index: number;
  readonly intent: Intent;
  readonly facts: FactsState;
  readonly steps: readonly StepState[];
  /** With the facts and every result that is known, and the session as it was before this action. */
  readonly scope: Scope;
  /** The variables that it sets, as far as they are known. */
  readonly assigned: JsonObject;
  /** An expression that failed. The steps stop short of it. */
  readonly fault: Cause | undefined;
  /** Whether all that an expression or a template reads is known by now. */
  knows(reader: Expression | Template): boolean;
}

export interface StepState {
  readonly step: ToolStep | ModelStep;
  readonly scope: Scope;
  /** One for each item, less those that `when` rules out. Undefined while that cannot be worked out. */
  readonly runs: readonly Run[] | undefined;
  readonly finished: boolean;
}

export interface Run {
  readonly item: number | undefined;
  readonly scope: Scope;
  readonly call: Call | undefined;
}

const MAX_ITEMS = 1000;

/** The state of each action that names an intent of the workflow. It depends on the journal alone. */
export function progressOf(workflow: Workflow, task: Task): ActionState[] {
  const callsAt = indexCalls(task);
  let session = task.variables;
  let sessionKnown = true;
  return (task.proposal?.plan.actions ?? []).flatMap((action, index) => {
    const intent =
      workflow.intents.get(action.intent) ?? (task.proposal?.source === "workflow" ? workflow.directIntent : undefined);
    if (!intent) return [];
    const facts = gatherFacts(task, index, intent, baseScope(task, intent, action, session), sessionKnown);
    const state = walkSteps({ task, index, intent, facts, callsAt, sessionKnown });
    session = withAssigned(session, state.assigned);
    sessionKnown &&= Object.keys(state.assigned).length === Object.keys(intent.set).length;
    return [{ ...state, fault: state.fault ?? misfit(workflow, state.assigned) }];
  });
}

/** Setting a variable to null unsets it. */
export function withAssigned(variables: JsonObject, assigned: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries({ ...variables, ...assigned }).filter(([, value]) => value !== null));
}

function misfit({ session }: Workflow, assigned: JsonObject): Cause | undefined {
  const checked = Object.keys(assigned).length > 0 ? session.variables.check(withAssigned({}, assigned)) : undefined;
  if (!checked || checked.ok) return undefined;
  return { code: "variables_invalid", reason: `The session cannot hold what the plan sets: ${checked.reason}` };
}

interface Walk extends Pick<ActionState, "index" | "intent" | "facts"> {
  readonly task: Task;
  /** False once an earlier action sets a variable from a result that is not there yet. */
  readonly sessionKnown: boolean;
  /** A step's calls, by item. */
  callsAt(action: number, step: string): readonly (Call | undefined)[];
}

function walkSteps(walk: Walk): ActionState {
  const { index, intent, facts } = walk;
  const steps: StepState[] = [];
  let { scope } = facts;
  let assigned: JsonObject = {};
  let fault: Cause | undefined;
  const knows: ActionState["knows"] = (reader) =>
    reader.steps.every((id) => Object.hasOwn(scope.steps, id)) && (walk.sessionKnown || !readsSession(reader));
  try {
    if (facts.kind === "gathered") {
      for (const step of intent.steps) {
        const runs = runsOf(walk, step, scope, knows);
        const result = runs && resultOf(walk, step, runs);
        steps.push({ step, scope, runs, finished: result !== undefined });
        if (result !== undefined) scope = { ...scope, steps: { ...scope.steps, [step.id]: result } };
      }
      assigned = evaluateAll(Object.fromEntries(Object.entries(intent.set).filter(([, value]) => knows(value))), scope);
    }
  } catch (error) {
    fault = causeOf(error);
  }
  return { index, intent, facts, steps, scope, assigned, fault, knows };
}

function runsOf(
  { index, callsAt }: Walk,
  step: ToolStep | ModelStep,
  scope: Scope,
  knows: ActionState["knows"],
): Run[] | undefined {
  const each = step.kind === "tool" ? step.each : undefined;
  if ((each && !knows(each)) || (step.when && !knows(step.when))) return undefined;
  const calls = callsAt(index, step.id);
  const runs: Run[] = each
    ? itemsOf(each, scope).map((item, at) => ({ item: at, scope: { ...scope, item }, call: calls[at] }))
    : [{ item: undefined, scope, call: calls[0] }];
  const { when } = step;
  return when ? runs.filter((run) => holds(when, run.scope)) : runs;
}

function itemsOf(each: Expression, scope: Scope): readonly Json[] {
  const items = each.evaluate(scope);
  if (Array.isArray(items) && items.length <= MAX_ITEMS) return items;
  throw new Fault("expression_failed", `\`${each.source}\` must give a list of at most ${MAX_ITEMS} items.`);
}

/** A step that was skipped gives null, and one with `each` the list of its results. Undefined means unfinished. */
function resultOf({ task, index }: Walk, step: ToolStep | ModelStep, runs: readonly Run[]): Json | undefined {
  if (step.kind === "model") return runs.length === 0 ? null : textAt(task, { action: index, step: step.id })?.text;
  if (runs.some(({ call }) => call?.state !== "succeeded")) return undefined;
  const results = runs.map(({ call }) => call?.result ?? null);
  return step.each ? results : (results[0] ?? null);
}

/** A call that the executor would not send is as if it had never been requested. */
function indexCalls(task: Task): Walk["callsAt"] {
  const byStep = new Map<string, Call[][]>();
  for (const call of currentCalls(task, "do")) {
    if (call.state === "failed" && call.cause?.code === APPROVAL_MISMATCH) continue;
    const byAction = byStep.get(call.step) ?? [];
    const byItem = byAction[call.action] ?? [];
    byItem[call.item ?? 0] = call;
    byAction[call.action] = byItem;
    byStep.set(call.step, byAction);
  }
  return (action, step) => byStep.get(step)?.[action] ?? [];
}
