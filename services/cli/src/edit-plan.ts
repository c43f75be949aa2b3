import type { ResponseOf } from "@plancommit/api/operations";
import type { Action } from "@plancommit/api/task";
import { shapeOf } from "@plancommit/reply/shape";
import { isJsonObject } from "@plancommit/task/json";
import { Stop } from "./exit.ts";
import { readFields, readJsonOption } from "./input.ts";

export interface EditOptions {
  readonly set?: readonly string[];
  readonly intent?: string;
  readonly action?: number;
  readonly actions?: string;
}

/** The whole plan after a reviewer's changes. The gateway checks it. */
export async function editedActions(
  { plan, intents }: ResponseOf<"getReview">,
  options: EditOptions,
): Promise<Action[]> {
  const { set = [], intent: newIntent, action: number, actions: whole } = options;
  if ((whole === undefined) === (set.length === 0 && newIntent === undefined)) {
    throw new Stop("usage", "Say what to change: either --set and --intent, or --actions.");
  }
  if (whole !== undefined) return readActions(whole);

  const actions = plan?.actions ?? [];
  const count = Math.max(actions.length, 1);
  if (number === undefined ? count > 1 : number > count) {
    throw new Stop("usage", `Say which action to change, with --action from 1 to ${count}.`);
  }
  const index = (number ?? 1) - 1;
  const old = actions[index];
  const intent = intents.find(({ name }) => name === (newIntent ?? old?.intent));
  if (!intent) throw new Stop("usage", `Give --intent, one of: ${intents.map(({ name }) => name).join(", ")}.`);
  const kept = Object.entries(old?.params ?? {}).filter(([name]) => shapeOf(intent.params).properties.has(name));
  const params = { ...Object.fromEntries(kept), ...(await readFields("--set", set, intent.params)) };
  return actions.toSpliced(index, 1, { intent: intent.name, params });
}

function readActions(text: string): Action[] {
  const list = readJsonOption("--actions", text);
  return (Array.isArray(list) ? list : [list]).map((action) => {
    const { intent, params = {} } = isJsonObject(action) ? action : {};
    if (typeof intent === "string" && isJsonObject(params)) return { intent, params };
    throw new Stop("usage", '--actions looks like [{"intent": "refund", "params": {"amount": 20}}].');
  });
}
