import type { Task } from "@plancommit/task";
import type { Workflow } from "@plancommit/workflow/workflow";
import type { History } from "./history.ts";

/** All that a plan is made from. */
export interface Situation {
  readonly workflow: Workflow;
  readonly task: Task;
  /** Only in a session. */
  readonly history?: History;
}
