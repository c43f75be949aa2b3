import {
  type Cause,
  type Draft,
  effectsBegun,
  fail,
  type Place,
  type PlannedCall,
  type Task,
  textAt,
} from "@plancommit/task";
import { causeOf, evaluateAll, readsSession } from "./evaluate.ts";
import type { ActionState, Run, StepState } from "./progress.ts";
import type { Expression, ModelStep, Scope, ToolStep, Wording } from "./workflow.ts";

/** Events to append, or a text that a model must write first. */
export type Move = readonly Draft[] | Writing;

export interface Writing {
  readonly place: Place;
  readonly wording: Wording;
  readonly scope: Scope;
  readonly stream: boolean;
}

/**
 * What the first unfinished step of an approved plan needs, or undefined when all are done. An argument that cannot be
 * evaluated is an abort like any other, which the reviewer leaves to the committer.
 */
export function nextMove(task: Task, actions: readonly ActionState[], calls: readonly PlannedCall[]): Move | undefined {
  for (const action of actions) {
    const { facts, steps, fault } = action;
    if (facts.kind === "wanted") return [facts.request];
    if (facts.kind !== "gathered") return abort(task, facts.cause);
    const failure = failedCall(steps);
    if (failure) return abort(task, failure);
    const state = steps.find(({ finished }) => !finished);
    if (state?.step.kind === "model") return modelMove(task, action, state.step, state.scope);
    if (state?.step.kind === "tool") {
      try {
        return toolMove(calls, actions, action, state.step, state);
      } catch (error) {
        return abort(task, causeOf(error));
      }
    }
    if (fault) return abort(task, fault);
  }
  return undefined;
}

export function abort(task: Task, cause: Cause): Draft[] {
  return [effectsBegun(task) ? { type: "task.aborted", data: cause } : fail(task, cause)];
}

function failedCall(steps: readonly StepState[]): Cause | undefined {
  for (const { step, runs = [], finished } of steps) {
    const call = finished ? undefined : runs.find((run) => run.call?.state === "failed")?.call;
    if (call) return { code: "step_failed", reason: `Step ${step.id} failed: ${call.cause?.reason}` };
  }
  return undefined;
}

function modelMove(task: Task, { index }: ActionState, step: ModelStep, scope: Scope): Move {
  const place = { action: index, step: step.id };
  const text = textAt(task, place);
  return text?.state === "failed" && text.cause
    ? abort(task, text.cause)
    : { place, wording: step.wording, scope, stream: false };
}

function toolMove(
  calls: readonly PlannedCall[],
  actions: readonly ActionState[],
  action: ActionState,
  step: ToolStep,
  state: StepState,
): Draft[] {
  const approved = approvedCall(calls, action, step);
  if (approved?.effect === "read") return readsFrom(calls, action, state);
  if (approved?.effect === "irreversible" && awaitedText(actions, action, step, approved)) {
    return [
      { type: "approval.voided", data: { code: "text_known", reason: `The words for step ${step.id} are now known.` } },
    ];
  }
  const run = state.runs?.find(({ call }) => !call);
  return run ? [request(action, step, run)] : [];
}

/** Reads that follow one another, and do not need each other's results, run side by side. */
function readsFrom(calls: readonly PlannedCall[], action: ActionState, first: StepState): Draft[] {
  const requests: Draft[] = [];
  for (const { step, runs, finished } of action.steps.slice(action.steps.indexOf(first))) {
    if (finished) continue;
    if (step.kind !== "tool" || approvedCall(calls, action, step)?.effect !== "read") break;
    if (!runs || !Object.values(step.args).every(action.knows)) break;
    requests.push(...runs.filter(({ call }) => !call).map((run) => request(action, step, run)));
  }
  return requests;
}

/** Whether the call was approved before a model had written words that it depends on. */
function awaitedText(
  actions: readonly ActionState[],
  { index, intent }: ActionState,
  step: ToolStep,
  approved: PlannedCall,
): boolean {
  const unseen = [
    ...Object.keys(approved.pending ?? {}).map((name) => step.args[name]),
    ...(approved.when !== undefined || approved.each !== undefined ? [step.when, step.each] : []),
  ];
  const sessionMayHoldText = actions.some(
    (earlier) => earlier.index < index && earlier.intent.steps.some(({ kind }) => kind === "model"),
  );
  // A text may also reach a call by way of a variable, or of another step's result.
  const fed = new Set<string>();
  const feedsOnText = (expression: Expression | undefined) =>
    expression !== undefined &&
    (expression.steps.some((id) => fed.has(id)) || (sessionMayHoldText && readsSession(expression)));
  for (const earlier of intent.steps) {
    if (earlier.kind === "model" || [earlier.each, ...Object.values(earlier.args)].some(feedsOnText))
      fed.add(earlier.id);
  }
  return unseen.some(feedsOnText);
}

function approvedCall(
  calls: readonly PlannedCall[],
  { index }: ActionState,
  { id }: ToolStep,
): PlannedCall | undefined {
  return calls.find(({ action, step }) => action === index && step === id);
}

function request({ index }: ActionState, { id, tool, args }: ToolStep, { item, scope }: Run): Draft {
  return {
    type: "call.requested",
    data: { action: index, step: id, item, purpose: "do", tool, args: evaluateAll(args, scope) },
  };
}
