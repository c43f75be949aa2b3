import { compareShape } from "@plancommit/reply/drift";
import { type ParsedReply, parseReply } from "@plancommit/reply/parse-reply";
import {
  type Action,
  type Cause,
  type Drift,
  isJsonObject,
  type JsonObject,
  type Plan,
  UNKNOWN,
} from "@plancommit/task";
import { onceEach } from "@plancommit/task/once-each";
import { checkActions, missingParams } from "@plancommit/workflow/check-actions";
import { propertiesOf } from "@plancommit/workflow/json-schema";
import type { Checked, Workflow } from "@plancommit/workflow/workflow";
import { createValueCheck, type ValueCheck } from "./provenance.ts";
import type { Situation } from "./situation.ts";

export interface Reading {
  readonly outcome: Plan | Cause;
  readonly repairs?: string[] | undefined;
  readonly drift?: Drift[] | undefined;
}

const MAX_ALTERNATIVES = 3;

/** Turns a model's reply into a plan, or into the reason to send it back. */
export function readPlan(situation: Situation, schema: JsonObject, text: string, finishReason?: string): Reading {
  const parsed = parsePlan(text, schema, finishReason);
  const found = parsed.raw === undefined ? [] : compareShape(parsed.raw, schema);
  const drift = found.length > 0 ? found : undefined;
  if (!parsed.ok) return { outcome: { code: `reply_${parsed.code}`, reason: parsed.reason }, drift };

  // The reply has been validated against the plan's schema.
  const given = parsed.value as Plan;
  const repairs = [...parsed.repairs];
  const outcome = judge(situation, given, repairs);
  return { outcome, repairs: repairs.length > 0 ? repairs : undefined, drift };
}

/** Fills in defaults. An action that lacks a value stays as it is, since it cannot run before the user has answered. */
export function completed(workflow: Workflow, actions: readonly Action[]): Checked<Action[]> {
  const missing = missingParams(workflow, actions);
  if (missing.length === 0) return checkActions(workflow, actions);
  const value = actions.map((action) => {
    const checked = checkActions(workflow, [action]);
    const params = Object.fromEntries(Object.entries(action.params).filter(([, given]) => given !== null));
    return (checked.ok && checked.value[0]) || { intent: action.intent, params };
  });
  return { ok: true, value };
}

/** The alternatives that could run as they are, if the requester chose one. */
export function runnable(workflow: Workflow, alternatives: readonly Action[]): Action[] {
  return alternatives.flatMap((action) => {
    const checked = checkActions(workflow, [action]);
    return checked.ok && action.intent !== UNKNOWN ? checked.value : [];
  });
}

function judge(situation: Situation, given: Plan, repairs: string[]): Plan | Cause {
  const { workflow } = situation;
  const check = createValueCheck(situation);
  const actions = completed(workflow, given.actions);
  if (!actions.ok) return { code: "plan_invalid", reason: actions.reason };
  const fault = findFault(situation, given, check);
  if (fault) return fault;

  const sound = given.alternatives.slice(0, MAX_ALTERNATIVES).filter((action) => !check([action]));
  const alternatives = runnable(workflow, sound);
  if (alternatives.length < given.alternatives.length) repairs.push(DROPPED);
  return { ...given, actions: actions.value, alternatives };
}

function findFault({ workflow, task }: Situation, { actions, done }: Plan, check: ValueCheck): Cause | undefined {
  if (actions.length === 0 && !done)
    return { code: "plan_invalid", reason: "A plan without actions must say done: true." };
  // Null says that the user never gave a value. An absent key may be a slip, so the model is asked once.
  const absent = missingParams(workflow, actions).filter(
    ({ action, field }) => actions[action]?.params[field] !== null,
  );
  if (absent.length === 0 || task.refusals.length > 0) return check(actions);
  const paths = absent.map(({ action, field }) => `actions[${action}].params.${field}`).join(", ");
  return { code: "plan_invalid", reason: `${paths} is required. Give the value, or null if the user never did.` };
}

const DROPPED = "dropped an alternative that could not be offered";

/** An alternative is only an offer, so one that does not fit the schema costs no re-ask. */
function parsePlan(text: string, schema: JsonObject, finishReason: string | undefined): ParsedReply {
  const whole = parseReply(text, schema, { finishReason });
  if (whole.ok || whole.raw === undefined) return whole;
  const { lax, action } = partsOf(schema);
  const rest = parseReply(text, lax, { finishReason });
  if (!rest.ok) return whole;
  const plan = rest.value as Plan;
  const readings = plan.alternatives.slice(0, MAX_ALTERNATIVES).map((one) => parseReply(JSON.stringify(one), action));
  const alternatives = readings.flatMap((reading) =>
    reading.ok && reading.repairs.length === 0 ? [reading.value] : [],
  );
  return { ...rest, value: { ...plan, alternatives }, repairs: [...rest.repairs, DROPPED] };
}

const partsOf = onceEach((schema: JsonObject) => {
  const properties = propertiesOf(schema);
  const action = isJsonObject(properties.actions) && properties.actions.items;
  return {
    lax: { ...schema, properties: { ...properties, alternatives: { type: "array" } } },
    action: isJsonObject(action) ? action : {},
  };
});
