import { createGround } from "@plancommit/reply/grounding";
import { type Action, type Cause, isJsonObject, type Json, sameJson, wordsIn } from "@plancommit/task";
import { propertiesOf } from "@plancommit/workflow/json-schema";
import { followReference, pastCalls } from "@plancommit/workflow/scope";
import type { Fields } from "@plancommit/workflow/workflow";
import { resultsOf, saidIn } from "./history.ts";
import type { Situation } from "./situation.ts";

/** Why the values of some actions cannot be trusted, if they cannot. */
export type ValueCheck = (actions: readonly Action[]) => Cause | undefined;

/** Checks that each grounded value was given by someone other than the model, and that each reference leads somewhere. */
export function createValueCheck(situation: Situation): ValueCheck {
  const { workflow, task } = situation;
  const occurs = groundOf(situation);
  const isInvented = (value: Json, name: string, fields: Fields) => !isDefault(value, name, fields) && !occurs(value);
  const isDangling = (path: Json) => followReference(pastCalls(task), String(path)) === undefined;

  function find(actions: readonly Action[], mark: "grounded" | "references", isBad: typeof isInvented): string {
    const paths = actions.flatMap(({ intent, params }, index) => {
      const fields = workflow.intents.get(intent)?.params;
      const bad = fields?.[mark].filter((name) => params[name] != null && isBad(params[name], name, fields));
      return bad?.map((name) => `actions[${index}].params.${name}`) ?? [];
    });
    return paths.join(", ");
  }

  return (actions) => {
    const invented = find(actions, "grounded", isInvented);
    if (invented) return { code: "value_ungrounded", reason: `${invented} ${INVENTED}` };
    const dangling = find(actions, "references", isDangling);
    return dangling
      ? { code: "reference_invalid", reason: `${dangling} names a path that is not in calls.` }
      : undefined;
  };
}

const INVENTED =
  "does not occur in what the user wrote, the session's variables or a result. Copy it exactly, or give null.";

function isDefault(value: Json, name: string, { schema }: Fields): boolean {
  const field = propertiesOf(schema)[name];
  return isJsonObject(field) && field.default !== undefined && sameJson(field.default, value);
}

/** Most values are in the request itself, so the rest, which may be megabytes of results, is read only if need be. */
function groundOf({ workflow, task, history }: Situation): (value: Json) => boolean {
  let near: ReturnType<typeof createGround> | undefined;
  let all: typeof near;
  const ground = (sources: readonly Json[]) => createGround(sources.map((source) => wordsIn(source).join(" ; ")));
  return (value) => {
    near ??= ground([saidIn(workflow, task)]);
    if (near(value)) return true;
    const turns = history?.recent ?? [];
    all ??= ground([
      saidIn(workflow, task),
      task.variables,
      resultsOf(task),
      ...turns.flatMap((turn) => [turn.said, resultsOf(turn.task)]),
    ]);
    return all(value);
  };
}
