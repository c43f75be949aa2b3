import { Fault, type PlannedCall, sameJson, stringsIn } from "@plancommit/task";
import { causeOf, holds } from "@plancommit/workflow/evaluate";
import type { ActionState } from "@plancommit/workflow/progress";
import type { Rule } from "@plancommit/workflow/workflow";
import { blocking, type Ground, type Subject } from "./subject.ts";

/** Every ground for the verdict that follows from the plan alone. The strictest wins, so their order is of no account. */
export function findingsOf(subject: Subject): Ground[] {
  const { task, actions } = subject;
  if (task.abandoned) return [blocking(task.abandoned)];
  return [
    ...unknownIntents(subject),
    ...missingValues(subject),
    ...confidence(subject),
    ...actions.flatMap((action) => judgeAction(subject, action)),
    ...repeats(subject),
    ...roundsBound(subject),
    ...riskyPhrases(subject),
    ...voidedApproval(subject),
    ...editedPlan(subject),
  ];
}

function unknownIntents({ workflow, task }: Subject): Ground[] {
  const actions = task.proposal?.plan.actions ?? [];
  const unknown = actions.filter(({ intent }) => !workflow.intents.has(intent));
  if (unknown.length === 0) return [];
  if (unknown.length < actions.length) return [human("partly_unknown", "Part of the request matches no intent.")];
  return [blocking({ code: "unknown_intent", reason: "The request matches no intent." })];
}

function missingValues({ task }: Subject): Ground[] {
  return (task.proposal?.missing ?? []).map(({ action, field }) => ({
    ...blocking({ code: "value_missing", reason: `The request does not give ${field}.` }, action),
    verdict: "confirm",
  }));
}

function confidence({ workflow, task }: Subject): Ground[] {
  if (!task.proposal || task.proposal.by !== undefined) return [];
  const { actions, confidence: stated } = task.proposal.plan;
  return actions.flatMap(({ intent }, action): Ground[] => {
    const { approve = 0, confirm = 0 } = workflow.intents.get(intent)?.confidence ?? {};
    if (stated >= approve) return [];
    const [verdict, bar] = stated >= confirm ? (["confirm", approve] as const) : (["human", confirm] as const);
    return [{ verdict, code: "low_confidence", reason: `The confidence, ${stated}, is below ${bar}.`, action }];
  });
}

function judgeAction(subject: Subject, action: ActionState): Ground[] {
  const { facts, fault, index, intent } = action;
  if (facts.kind === "missed") return [blocking(facts.cause, index)];
  const fromRules = intent.rules.flatMap((rule) => applyRule(rule, action));
  const failedDrafts = subject.task.texts.filter((text) => text.action === index && text.state === "failed");
  const faults = [facts.kind === "failed" ? facts.cause : fault, ...failedDrafts.map(({ cause }) => cause)];
  return [
    ...fromRules,
    ...faults.flatMap((cause) => (cause ? [blocking(cause, index)] : [])),
    ...effects(
      subject,
      action,
      fromRules.some(({ verdict }) => verdict === "approve"),
    ),
  ];
}

function applyRule(rule: Rule, { index, scope, knows }: ActionState): Ground[] {
  try {
    if (!knows(rule.when)) throw new Fault("expression_failed", `\`${rule.when.source}\` reads what is not known yet.`);
    if (!holds(rule.when, scope)) return [];
    const { then: verdict, reason = `\`${rule.when.source}\` holds.`, message, queue, approvers } = rule;
    return [{ verdict, code: "rule", reason, action: index, message, queue, approvers }];
  } catch (error) {
    // It might have held, so the people that it would have asked for are asked.
    const { queue, approvers } = rule;
    return [
      {
        verdict: "human",
        code: "rule_failed",
        reason: `A rule could not be evaluated: ${causeOf(error).reason}`,
        action: index,
        queue,
        approvers,
      },
    ];
  }
}

function effects({ task, calls }: Subject, { index: action, intent }: ActionState, approvedByRule: boolean): Ground[] {
  const own = calls.filter((call) => call.action === action);
  const irreversible = own.find(isIrreversible);
  const grounds: Ground[] = [];
  if (irreversible && !approvedByRule) {
    grounds.push({
      verdict: "human",
      code: "irreversible",
      reason: `${irreversible.tool} cannot be undone, and no rule approves it.`,
      action,
    });
  }
  if (task.proposal?.source === "matcher") {
    const changes = own.some(({ effect }) => effect === "reversible") || Object.keys(intent.set).length > 0;
    const matched = { code: "matcher", reason: "The built-in matcher made this plan, not a model.", action };
    if (irreversible) grounds.push({ ...matched, verdict: "human" });
    else if (changes && task.proposal.by === undefined) grounds.push({ ...matched, verdict: "confirm" });
  }
  return grounds;
}

function repeats({ workflow, task, calls }: Subject): Ground[] {
  const rounds = [
    ...task.rounds.map(({ plan, review }) => ({ plan, calls: review?.calls ?? [] })),
    { plan: task.proposal?.plan, calls },
  ];
  const irreversible = rounds.map((round) =>
    (round.plan?.actions ?? [])
      .filter((_, index) => round.calls.some((call) => call.action === index && isIrreversible(call)))
      .map(({ intent }) => intent),
  );
  const all = irreversible.flat();
  const twice = workflow.review.allowRepeats
    ? undefined
    : irreversible.at(-1)?.find((intent) => all.indexOf(intent) !== all.lastIndexOf(intent));
  const again = calls.find((call) => call.effect !== "read" && ranBefore(task, call));
  return [
    ...(twice ? [human("repeated_intent", `The task asks for ${twice} more than once.`)] : []),
    ...(again ? [human("repeated_effect", `${again.tool} has already run with these arguments.`)] : []),
  ];
}

/** Arguments that are not known yet might turn out the same, so only the known ones are compared. */
function ranBefore({ calls, rounds }: Subject["task"], planned: PlannedCall): boolean {
  return calls.some(
    ({ round, purpose, state, tool, args }) =>
      round < rounds.length &&
      purpose === "do" &&
      state === "succeeded" &&
      tool === planned.tool &&
      Object.entries(planned.args).every(([name, value]) => sameJson(value, args[name])),
  );
}

function roundsBound({ workflow: { rounds }, task }: Subject): Ground[] {
  if (!rounds || task.proposal?.plan.done !== false || task.rounds.length + 1 < rounds.max) return [];
  return [human("rounds_exhausted", `The task is not done after ${rounds.max} rounds.`)];
}

function riskyPhrases({ workflow, task }: Subject): Ground[] {
  const { riskyPhrases: phrases } = workflow.review;
  if (phrases.length === 0) return [];
  const said = plainly([...stringsIn(task.request.input), ...task.remarks.map(({ text }) => text)].join("\0"));
  return phrases
    .filter((phrase) => said.includes(plainly(phrase)))
    .map((phrase) => human("risky_phrase", `The request says "${phrase}".`));
}

/** A text that has become known is judged like any other plan. Whatever else voids an approval goes to a person. */
function voidedApproval({ task: { voided } }: Subject): Ground[] {
  return voided && voided.code !== "text_known" ? [human(voided.code, voided.reason)] : [];
}

/** One reviewer must not be able to edit a plan out from under the others whom it needed. */
function editedPlan({ task: { proposal } }: Subject): Ground[] {
  const { approvers = 1, queue } = proposal?.replaces ?? {};
  if (approvers === 1) return [];
  return [{ ...human("edited", `It replaces a plan that needed ${approvers} approvers.`), approvers, queue }];
}

function human(code: string, reason: string): Ground {
  return { verdict: "human", code, reason };
}

function isIrreversible({ effect }: PlannedCall): boolean {
  return effect === "irreversible";
}

function plainly(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .toLowerCase();
}
