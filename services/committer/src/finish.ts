import { type Cause, fail, type Json, type JsonObject, remainingEffects, type Task, textAt } from "@plancommit/task";
import { causeOf, evaluateAll } from "@plancommit/workflow/evaluate";
import type { Move } from "@plancommit/workflow/next-move";
import { type ActionState, withAssigned } from "@plancommit/workflow/progress";
import type { Scope, Wording, Workflow } from "@plancommit/workflow/workflow";
import { faultsOf } from "./writing/final-checks.ts";

/** No step can have this id. */
const REPLY = "(reply)";
const UNWORDED = "Your request was carried out, but we could not write the reply.";

interface Reply {
  readonly value: Json;
  /** What went wrong on the way. With `failed`, there is no reply but the bare statement. */
  readonly warning?: Cause | undefined;
  readonly failed?: true;
}

/** Every step has run. Writes the replies, then ends the task or the round. */
export function finish(workflow: Workflow, task: Task, actions: readonly ActionState[]): Move {
  const assigned: JsonObject = Object.assign({}, task.assigned, ...actions.map((action) => action.assigned));

  for (const action of actions) {
    const { reply: wording } = action.intent;
    const place = { action: action.index, step: REPLY };
    const state = wording?.prompt && (textAt(task, place)?.state ?? "requested");
    if (wording && state === "requested") return { place, wording, scope: replyScope(action), stream: true };
  }

  const replies = actions.map((action) => replyOf(task, action));
  // A reply that fails must not hide effects, so only a task that changed nothing fails with it.
  const failure = replies.find(({ failed }) => failed)?.warning;
  if (failure && remainingEffects(task).length === 0) return [fail(task, failure)];

  const values = replies.map(({ value }) => value);
  const fallbacks = task.texts.flatMap(({ step, cause }) => (step !== REPLY && cause ? [cause] : []));
  const found = [...fallbacks, ...replies.flatMap(({ warning }) => warning ?? [])];
  if (task.proposal?.plan.done === false)
    return [{ type: "round.finished", data: { replies: values, assigned, warnings: orNone(found) } }];

  const variables = Object.keys(assigned).length > 0 ? withAssigned(task.variables, assigned) : undefined;
  const output = joined([...task.rounds.flatMap((round) => round.replies), ...values]);
  const warnings = orNone([...task.rounds.flatMap((round) => round.warnings), ...found]);
  return [
    {
      type: "task.committed",
      data: { output, variables, warnings, announceOutput: workflow.announceOutput || undefined },
    },
  ];
}

function replyOf(task: Task, action: ActionState): Reply {
  const { reply: wording, output } = action.intent;
  const scope = replyScope(action);
  try {
    const text = wording && (wording.prompt ? written(task, action) : rendered(wording, scope));
    if (!output || text?.failed) return text ?? { value: null };
    return { ...text, value: { ...evaluateAll(output, scope), ...(text && { reply: text.value }) } };
  } catch (error) {
    return unworded(causeOf(error).reason);
  }
}

function written(task: Task, { index }: ActionState): Reply {
  const { text, cause } = textAt(task, { action: index, step: REPLY }) ?? {};
  return text === undefined ? unworded(cause?.reason ?? "") : { value: text, warning: cause };
}

function rendered(wording: Wording, scope: Scope): Reply {
  let why: string;
  try {
    const text = wording.template?.render(scope) ?? "";
    why = faultsOf(text, wording, scope, [text]).join(" ");
    if (why === "") return { value: text };
  } catch (error) {
    why = causeOf(error).reason;
  }
  return wording.fallback
    ? { value: wording.fallback.render(scope), warning: { code: "reply_fallback", reason: why } }
    : unworded(why);
}

function unworded(why: string): Reply {
  return {
    value: UNWORDED,
    warning: { code: "reply_failed", reason: `The reply could not be written: ${why}` },
    failed: true,
  };
}

/** A reply sees the variables that its own action has set. */
function replyScope({ scope, assigned }: ActionState): Scope {
  return { ...scope, session: withAssigned(scope.session, assigned) };
}

/** Texts are joined by line breaks. Where any action has structured output, several make a list. */
function joined(replies: readonly Json[]): Json {
  const values = replies.filter((value) => value !== null);
  if (values.length <= 1) return values[0] ?? null;
  return values.every((value) => typeof value === "string") ? values.join("\n") : values;
}

function orNone(causes: Cause[]): Cause[] | undefined {
  return causes.length > 0 ? causes : undefined;
}
