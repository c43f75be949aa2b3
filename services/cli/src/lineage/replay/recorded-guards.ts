import type { Usage } from "@plancommit/store/guards";
import { type Finding, heldReservations, type Task } from "@plancommit/task";
import { progressOf } from "@plancommit/workflow/progress";
import type { Intent, Limit, Workflow } from "@plancommit/workflow/workflow";
import { Decimal } from "decimal.js";

/** What a review found when the task ran, and under which version. */
export interface RecordedReview {
  readonly workflow: Workflow;
  readonly findings: readonly Finding[] | undefined;
}

export interface Guards {
  usage(task: Task, keys: readonly string[], recorded: RecordedReview): Map<string, Usage>;
  /** Adds what a replayed task has reserved. */
  count(task: Task): void;
}

/**
 * The journal says whether a guard held, not how much of it was used. So a guard that is as it was gives its recorded
 * outcome, and one that is new or changed is counted afresh over the tasks that are replayed.
 */
export function createGuards(candidate: Workflow): Guards {
  const counted = new Map<string, Usage>();
  return {
    usage(task, keys, { workflow, findings }) {
      const guards = guardsOf(candidate, task);
      const entries = keys.map((key, index): [string, Usage] => {
        const guard = guards.length === keys.length ? guards[index] : undefined;
        if (guard && findings && isUnchanged(guard, workflow.intents.get(guard.intent.name)))
          return [key, { used: wasBreached(guard, findings) ? "Infinity" : "0", firstTask: "(as recorded)" }];
        const usage = counted.get(key) ?? { used: "0", firstTask: null };
        counted.set(key, usage);
        return [key, usage];
      });
      return new Map(entries);
    },
    count(task) {
      for (const { key, amount } of heldReservations(task)) {
        const usage = counted.get(key);
        if (usage)
          counted.set(key, { used: Decimal.sum(usage.used, amount).toFixed(), firstTask: usage.firstTask ?? task.id });
      }
    },
  };
}

/** Without a limit, it is the intent's `once`. */
interface Guard {
  readonly action: number;
  readonly intent: Intent;
  readonly limit?: Limit;
}

/** In the order in which the reviewer asks for their keys. */
function guardsOf(workflow: Workflow, task: Task): Guard[] {
  return progressOf(workflow, task).flatMap(({ index: action, intent, facts }) =>
    facts.kind === "gathered"
      ? [...(intent.once ? [{ action, intent }] : []), ...intent.limits.map((limit) => ({ action, intent, limit }))]
      : [],
  );
}

function isUnchanged({ intent, limit }: Guard, before: Intent | undefined): boolean {
  if (!limit) return intent.once?.source === before?.once?.source;
  const termsOf = ({ name, key, sum, max, per }: Limit) => [name, key?.source, sum?.source, max, per].join("\n");
  return before?.limits.some((other) => termsOf(other) === termsOf(limit)) ?? false;
}

/** A finding names its limit only in its reason. Names hold no space, and differ within an intent. */
function wasBreached({ action, limit }: Guard, findings: readonly Finding[]): boolean {
  return findings.some(
    (finding) =>
      finding.action === action &&
      (limit
        ? finding.code === "limit_exceeded" && finding.reason.includes(`the limit ${limit.name} of `)
        : finding.code === "duplicate"),
  );
}
