import { Fault } from "@plancommit/task";
import { checkWorkflow, formatProblems } from "@plancommit/workflow/check";
import { compileWorkflow } from "@plancommit/workflow/compile";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflow } from "@plancommit/workflow/workflow";
import { readProjectWorkflows } from "../project.ts";

/** The folder's workflows, which must be fit to deploy. */
export async function readCandidates(operator: Operator): Promise<Workflow[]> {
  const sources = await readProjectWorkflows();
  const errors = sources
    .flatMap((source) => checkWorkflow(source, operator))
    .filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new Fault("workflow_invalid", formatProblems(errors));
  return sources.map(compileWorkflow);
}
