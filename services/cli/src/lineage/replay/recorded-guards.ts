import type { Share } from "@plancommit/reviewer/guards";
import type { Usage } from "@plancommit/store/guards";
import { type Finding, heldReservations, type Task } from "@plancommit/task";
import type { Intent, Limit, Workflow } from "@plancommit/workflow/workflow";
import { Decimal } from "decimal.js";

/** What a review found when the task ran, and under which version. */
export interface RecordedReview {
  readonly workflow: Workflow;
  readonly findings: readonly Finding[] | undefined;
}

export interface Guards {
  usage(shares: readonly Share[], recorded: RecordedReview): Map<string, Usage>;
  /** Adds what a replayed task has reserved. */
  count(task: Task): void;
}

/**
 * The journal says whether a guard held, not how much of it was used. So a guard that is as it was gives its recorded
 * outcome, and one that is new or changed is counted afresh over the tasks that are replayed.
 */
export function createGuards(): Guards {
  const counted = new Map<string, Usage>();
  return {
    usage(shares, { workflow, findings }) {
      const entries = shares.map((share): [string, Usage] => {
        const { key, intent } = share;
        if (findings && isUnchanged(share, workflow.intents.get(intent.name)))
          return [key, { used: wasBreached(share, findings) ? "Infinity" : "0", firstTask: "(as recorded)" }];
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

function isUnchanged({ intent, limit }: Share, before: Intent | undefined): boolean {
  if (!limit) return intent.once?.source === before?.once?.source;
  const termsOf = ({ name, key, sum, max, per }: Limit) => [name, key?.source, sum?.source, max, per].join("\n");
  return before?.limits.some((other) => termsOf(other) === termsOf(limit)) ?? false;
}

/** A finding names its limit only in its reason. Names hold no space, and differ within an intent. */
function wasBreached({ action, limit }: Share, findings: readonly Finding[]): boolean {
  return findings.some(
    (finding) =>
      finding.action === action &&
      (limit
        ? finding.code === "limit_exceeded" && finding.reason.includes(`the limit ${limit.name} of `)
        : finding.code === "duplicate"),
  );
}
