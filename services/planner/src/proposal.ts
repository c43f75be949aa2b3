import type { Draft, EventData, Plan } from "@plancommit/task";
import { missingParams } from "@plancommit/workflow/check-actions";
import type { Workflow } from "@plancommit/workflow/workflow";

type Origin = Pick<EventData<"plan.proposed">, "source" | "variant" | "cacheKey">;

export function proposed(workflow: Workflow, plan: Plan, origin: Origin): Draft<"plan.proposed"> {
  const missing = missingParams(workflow, plan.actions);
  if (missing.length > 0) return { type: "plan.proposed", data: { plan, ...origin, missing } };
  const isDirect =
    plan.actions.length > 0 &&
    plan.done !== false &&
    plan.actions.every(({ intent }) => workflow.intents.get(intent)?.direct);
  return { type: "plan.proposed", data: isDirect ? { plan, ...origin, direct: true } : { plan, ...origin } };
}
