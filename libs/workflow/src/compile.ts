import { Fault } from "@plancommit/task";
import { draftWorkflow } from "./compile/workflow.ts";
import { formatProblems, inFileOrder } from "./problem.ts";
import type { WorkflowSource } from "./source.ts";
import type { Workflow } from "./workflow.ts";

export type { WorkflowSource };

/**
 * Throws `workflow_invalid` for what cannot be compiled at all. The wider checks of `checkWorkflow` belong to
 * deployment, so that a stricter release still runs the versions that tasks have started with.
 */
export function compileWorkflow(source: WorkflowSource): Workflow {
  const { file, draft } = draftWorkflow(source);
  if (draft && file.problems.length === 0) return draft.workflow;
  throw new Fault("workflow_invalid", formatProblems(inFileOrder(file.problems)));
}

export function workflowFrom(text: string, files: WorkflowSource["files"] = {}): Workflow {
  return compileWorkflow({ file: "workflow.yaml", text, files });
}
