import { type Action, type JsonObject, UNKNOWN } from "@plancommit/task";
import { mapObjects, propertiesOf, requiredOf, typesOf } from "./json-schema.ts";
import { suggest } from "./problem.ts";
import type { Checked, Workflow } from "./workflow.ts";

/** Validates a plan's actions and fills in defaults. The reason is fit for a model or a reviewer. */
export function checkActions(workflow: Workflow, actions: readonly Action[]): Checked<Action[]> {
  const { maxActions } = workflow.planning;
  if (actions.length === 0 && !workflow.rounds) return { ok: false, reason: "A plan needs at least one action." };
  if (actions.length > maxActions) {
    return { ok: false, reason: `A plan may hold at most ${maxActions} actions, and this one has ${actions.length}.` };
  }
  const results = actions.map((action) => checkAction(workflow, action));
  const reasons = results.flatMap((result, index) => (result.ok ? [] : `actions[${index}] ${result.reason}`));
  if (reasons.length > 0) return { ok: false, reason: reasons.join(" ") };
  return { ok: true, value: results.flatMap((result) => (result.ok ? result.value : [])) };
}

/** The required params that are absent or null. */
export function missingParams(workflow: Workflow, actions: readonly Action[]): { action: number; field: string }[] {
  return actions.flatMap(({ intent, params }, action) => {
    const schema = workflow.intents.get(intent)?.params.schema;
    const given = schema ? withoutNulls(params, schema) : params;
    return requiredOf(schema).flatMap((field) => (Object.hasOwn(given, field) ? [] : { action, field }));
  });
}

function checkAction({ intents }: Workflow, { intent, params }: Action): Checked<Action> {
  if (intent === UNKNOWN) return { ok: true, value: { intent, params: {} } };
  const fields = intents.get(intent)?.params;
  if (!fields) {
    const name = intent.slice(0, 64);
    return {
      ok: false,
      reason: `names "${name}", which is not an intent. ${suggest(name, [...intents.keys(), UNKNOWN])}`,
    };
  }
  const checked = fields.check(mapObjects(fields.schema, params, withoutNulls));
  if (!checked.ok) return { ok: false, reason: `(${intent}): ${checked.reason}` };
  return { ok: true, value: { intent, params: checked.value } };
}

/** Null means absent, except in a field whose type includes it. */
function withoutNulls(object: JsonObject, schema: JsonObject): JsonObject {
  if (!Object.values(object).includes(null)) return object;
  const properties = propertiesOf(schema);
  const isAbsent = (key: string) => Object.hasOwn(properties, key) && !typesOf(properties[key]).includes("null");
  return Object.fromEntries(Object.entries(object).filter(([key, value]) => value !== null || !isAbsent(key)));
}
