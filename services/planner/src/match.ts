import { type Action, type Cause, type Draft, type Plan, stringsIn, UNKNOWN } from "@plancommit/task";
import { onceEach } from "@plancommit/task/once-each";
import { missingParams } from "@plancommit/workflow/check-actions";
import type { Intent, Workflow } from "@plancommit/workflow/workflow";
import { saidIn } from "./history.ts";
import { createMatcher } from "./matcher/matcher.ts";
import { createValueReader } from "./matcher/values.ts";
import { proposed } from "./proposal.ts";
import { completed, runnable } from "./read-plan.ts";
import type { Situation } from "./situation.ts";

/** An answer that is this clearly another intent is a new request. */
const CHANGE_OF_SUBJECT = 0.6;

/** Plans with the built-in matcher. `outage` is why it stands in for a model, if it does. */
export function match(situation: Situation, outage?: Cause): Draft {
  const { workflow, task } = situation;
  if (task.rounds.length > 0) {
    const reason = `${outage?.reason ?? ""} The built-in matcher cannot plan from the results of earlier rounds.`;
    return { type: "plan.abandoned", data: { code: outage?.code ?? "model_unconfigured", reason: reason.trim() } };
  }
  const [request = "", ...answers] = messagesIn(situation);
  const found = answers.reduce<Plan>((plan, text) => amend(workflow, plan, text), matcherOf(workflow).plan(request));
  const actions = completed(workflow, found.actions);
  if (!actions.ok) return { type: "plan.abandoned", data: { code: "plan_invalid", reason: actions.reason } };
  const plan = {
    analysis: outage ? `${found.analysis} No model could plan (${outage.code}).` : found.analysis,
    actions: actions.value,
    alternatives: runnable(workflow, found.alternatives),
    confidence: found.confidence,
    ...(workflow.rounds && { done: true }),
  };
  return proposed(workflow, plan, { source: "matcher" });
}

/** The intents that go into the prompt, or undefined for all. Those of the last plan stay, for "and the other one". */
export function shortlistFor(situation: Situation): string[] | undefined {
  const { workflow, task, history } = situation;
  const { shortlist } = workflow.planning;
  if (shortlist === undefined || workflow.intents.size <= shortlist) return undefined;
  const likeliest = matcherOf(workflow).rank(messagesIn(situation).join("\n")).slice(0, shortlist);
  const lastActions = (task.rounds.at(-1) ?? history?.recent.at(-1)?.task.proposal)?.plan.actions ?? [];
  const names = new Set([...likeliest, ...lastActions].map(({ intent }) => intent));
  return [...names].filter((name) => workflow.intents.has(name)).sort();
}

const matcherOf = onceEach(({ intents, planning }: Workflow) =>
  createMatcher(
    [...intents.values()].map(({ name, description, examples, params }) => {
      const worked = planning.examples.filter(({ actions }) => actions.length === 1 && actions[0]?.intent === name);
      return { name, description, examples: [...examples, ...worked.map(({ text }) => text)], params: params.schema };
    }),
  ),
);

const readerOf = onceEach(({ params }: Intent) => createValueReader(params.schema));

/** The request, and then each answer to a question about it. */
function messagesIn({ workflow, task }: Situation): string[] {
  // A bare number in the input has a meaning of its own, and must not be taken for an amount.
  return saidIn(workflow, task).map((message) => stringsIn(message).join("\n"));
}

/** An answer gives or corrects values, unless it asks for something else. */
function amend(workflow: Workflow, plan: Plan, text: string): Plan {
  const own = matcherOf(workflow).plan(text);
  const isNew = ({ intent }: Action) => intent !== UNKNOWN && !plan.actions.some((action) => action.intent === intent);
  const wasUnknown = plan.actions.every(({ intent }) => intent === UNKNOWN);
  if (wasUnknown || (own.confidence >= CHANGE_OF_SUBJECT && own.actions.some(isNew))) return own;
  const [{ action: asked = 0 } = {}] = missingParams(workflow, plan.actions);
  const actions = plan.actions.map((action, index) => (index === asked ? withAnswer(workflow, action, text) : action));
  const isRepeated = own.actions.length === 1 && own.actions[0]?.intent === plan.actions[0]?.intent;
  const confidence = isRepeated ? Math.max(plan.confidence, own.confidence) : plan.confidence;
  return { ...plan, actions, alternatives: [], confidence };
}

function withAnswer({ intents }: Workflow, { intent, params }: Action, text: string): Action {
  const known = intents.get(intent);
  // The reader takes the whole message for a free-text param, which must not replace what the request said.
  const read = Object.entries(known ? readerOf(known).read(text) : {});
  const given = read.filter(([name]) => !(name in params) || (known && readerOf(known).names.includes(name)));
  return { intent, params: { ...params, ...Object.fromEntries(given) } };
}
