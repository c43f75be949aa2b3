import { Fault } from "@plancommit/task";
import { checkFields } from "./check/fields.ts";
import { checkIntents } from "./check/intents.ts";
import { checkModels } from "./check/models.ts";
import { checkNames } from "./check/names.ts";
import { checkPolicy } from "./check/policy.ts";
import { checkReads } from "./check/reads.ts";
import { checkTools } from "./check/tools.ts";
import { draftWorkflow } from "./compile/workflow.ts";
import type { Operator } from "./operator.ts";
import { formatProblems, inFileOrder, type Problem } from "./problem.ts";
import type { WorkflowSource } from "./source.ts";

export { formatProblems, type Problem };

const CHECKS = [checkNames, checkFields, checkPolicy, checkIntents, checkModels, checkTools, checkReads];

/** Every mistake in a workflow, in the order of its lines. One with no errors can be deployed. */
export function checkWorkflow(source: WorkflowSource, operator: Pick<Operator, "models" | "tools">): Problem[] {
  const { file, draft } = draftWorkflow(source);
  if (draft) for (const check of CHECKS) check(draft, operator);
  const distinct = new Map(file.problems.map((problem) => [formatProblems([problem]), problem]));
  return inFileOrder([...distinct.values()]);
}

/** Throws `workflow_invalid` with every error in these workflows. Warnings pass. */
export function refuseErrors(sources: readonly WorkflowSource[], operator: Pick<Operator, "models" | "tools">): void {
  const errors = sources
    .flatMap((source) => checkWorkflow(source, operator))
    .filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Fault("workflow_invalid", formatProblems(errors));
}
