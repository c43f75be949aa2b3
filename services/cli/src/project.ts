import type { WorkflowSource } from "@plancommit/workflow/compile";
import { readWorkflows } from "@plancommit/workflow/project";
import { Stop } from "./exit.ts";

/** The workflows of the project in the current folder, of which there must be one at least. */
export async function readProjectWorkflows(): Promise<WorkflowSource[]> {
  const sources = await readWorkflows(process.cwd());
  if (sources.length > 0) return sources;
  const advice = "Run this in a project's folder, or start one with `plancommit init`.";
  throw new Stop("usage", `There is no workflows/*.yaml here. ${advice}`);
}
