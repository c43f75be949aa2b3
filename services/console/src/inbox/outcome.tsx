import type { Review } from "@plancommit/api/review";
import type { Task } from "@plancommit/api/task";
import { useEffect } from "react";
import { href } from "../shell/route.ts";
import { StatusBadge } from "../ui/badge.tsx";
import { titleOf } from "./summary.ts";

const SHOWN_MS = 8000;

/** What came of the reviewer's own decision. */
export interface Outcome {
  readonly item: Review;
  readonly task: Task;
  /** Such as "Approved". */
  readonly done: string;
  /** The item to open next, where the same task is back with a new plan. */
  readonly next?: string | undefined;
}

export function OutcomeToast({
  outcome,
  onExpired,
}: {
  outcome: Outcome | undefined;
  onExpired(none: undefined): void;
}) {
  useEffect(() => {
    const timer = outcome && setTimeout(() => onExpired(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [outcome, onExpired]);
  return (
    <div role="status" aria-label="Your last decision">
      {outcome && (
        <div className="toast row">
          <span>
            <strong>{outcome.done}:</strong> {titleOf(outcome.item)}
          </span>
          <StatusBadge status={outcome.task.status} />
          <a href={href("tasks", { task: outcome.task.id })}>Timeline</a>
        </div>
      )}
    </div>
  );
}
