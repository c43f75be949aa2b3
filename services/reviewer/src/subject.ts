import { type Cause, type Finding, type PlannedCall, type Task, VERDICTS, type Verdict } from "@plancommit/task";
import type { ActionState } from "@plancommit/workflow/progress";
import type { Workflow } from "@plancommit/workflow/workflow";

/** What is being judged. */
export interface Subject {
  readonly workflow: Workflow;
  readonly task: Task;
  readonly actions: readonly ActionState[];
  readonly calls: readonly PlannedCall[];
  readonly now: number;
}

/** A finding, with what it asks of the review. Only the finding itself is stored. */
export interface Ground extends Finding {
  /** The plan cannot run as it stands, whoever approves it. */
  readonly blocks?: true;
  readonly queue?: string | undefined;
  readonly approvers?: number | undefined;
  readonly message?: string | undefined;
}

/** Records an expression or a template that failed where the verdict does not depend on it. */
export type Note = (error: unknown) => void;

export function strictest(findings: readonly Pick<Finding, "verdict">[]): Verdict {
  return VERDICTS.findLast((verdict) => findings.some((finding) => finding.verdict === verdict)) ?? "approve";
}

export function blocking({ code, reason }: Cause, action?: number): Ground {
  return { verdict: "human", code, reason, action, blocks: true };
}
