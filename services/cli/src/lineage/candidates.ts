import { refuseErrors } from "@plancommit/workflow/check";
import { compileWorkflow } from "@plancommit/workflow/compile";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflow } from "@plancommit/workflow/workflow";
import { readProjectWorkflows } from "../project.ts";

/** The folder's workflows, which must be fit to deploy. */
export async function readCandidates(operator: Operator): Promise<Workflow[]> {
  const sources = await readProjectWorkflows();
  refuseErrors(sources, operator);
  return sources.map(compileWorkflow);
}
