// Bundled into Temporal's sandbox, so it cannot import lib/work.mjs.
import { proxyActivities, proxyLocalActivities, workflowInfo } from "@temporalio/workflow";

const { plan, tool } = proxyActivities({ startToCloseTimeout: "60s" });
// Its marker is stored by the same write that schedules the tool, so it is durable before the tool runs.
const { review } = proxyLocalActivities({ startToCloseTimeout: "60s" });

export async function refund(text) {
  const p = await plan(text);
  if (!(await review(p)).approved) return "rejected";
  const effect = await tool(workflowInfo().workflowId, p);
  return `Refunded ${p.params.amount} for ${p.params.order_id} (${effect.refund_id})`; // Recorded durably.
}
