import type { ReadUsage } from "@plancommit/reviewer/guards";
import type { Usage } from "@plancommit/store/guards";
import { heldReservations, type Task } from "@plancommit/task";
import { Decimal } from "decimal.js";

/** What these tasks have reserved, for runs that take place one after another. */
export function usageOf(tasks: () => Iterable<Task>): ReadUsage {
  return async () => {
    const usage = new Map<string, Usage>();
    for (const task of tasks()) {
      for (const { key, amount } of heldReservations(task)) {
        const { used = "0", firstTask = task.id } = usage.get(key) ?? {};
        usage.set(key, { used: Decimal.sum(used, amount).toFixed(), firstTask });
      }
    }
    return usage;
  };
}
