import type { Draft, Task } from "@plancommit/task";
import { onceEach } from "@plancommit/task/once-each";
import type { Workflow } from "@plancommit/workflow/workflow";
import type { Ports } from "./ports.ts";

/** The prompt's part on the tables that a query may read, or the events that must come before it can be written. */
export function describeTables(tools: Ports["tools"], workflow: Workflow, task: Task): string | Draft[] {
  const readers = toolsOf(workflow).filter((tool) => tools[tool]?.kind === "read_sql");
  if (readers.length === 0) return "";
  const calls = task.calls.filter(({ purpose }) => purpose === "describe");
  const unasked = readers.filter((tool) => !calls.some((call) => call.tool === tool));
  if (unasked.length > 0) return unasked.map(describe);
  const failed = calls.find(({ state }) => state !== "succeeded");
  if (!failed) return `\n\n# Tables\n${calls.map(({ result }) => result).join("\n\n")}`;
  const reason = `The tables' structure could not be read. ${failed.cause?.reason ?? ""}`;
  return [{ type: "plan.abandoned", data: { code: failed.cause?.code ?? "tables_unknown", reason } }];
}

const toolsOf = onceEach(({ intents }: Workflow) => {
  const steps = [...intents.values()].flatMap((intent) => intent.steps);
  return [...new Set(steps.flatMap((step) => (step.kind === "tool" ? step.tool : [])))];
});

function describe(tool: string): Draft {
  return { type: "call.requested", data: { purpose: "describe", action: 0, step: tool, tool, args: {} } };
}
