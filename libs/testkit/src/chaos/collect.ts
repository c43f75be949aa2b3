import type { Database } from "@plancommit/store/database";
import { parseEvents, readTails } from "@plancommit/store/read";
import { fold, route, type Task, type TaskEvent } from "@plancommit/task";
import type { History } from "../history.ts";

export async function readStored({ pool, keyed }: Database): Promise<Pick<History, "journals" | "audited">> {
  const { rows: tasks } = await pool.query<{ id: string }>("select id from plancommit.tasks");
  const journals = new Map<string, TaskEvent[]>();
  for (let start = 0; start < tasks.length; start += 1000) {
    const tails = tasks.slice(start, start + 1000).map(({ id }) => ({ id, afterSeq: 0 }));
    const found = await readTails(keyed, tails);
    for (const [index, { id }] of tails.entries()) journals.set(id, parseEvents(found[index] ?? []));
  }
  const { rows } = await pool.query<{ task_id: string; status: string }>("select task_id, status from audit.tasks");
  return { journals, audited: new Map(rows.map(({ task_id, status }) => [task_id, status])) };
}

export interface Period {
  readonly from: number;
  readonly to: number;
}

/** The longest that a task which could have moved stood still while no fault was under way. */
export function longestStallMs(journals: History["journals"], faults: readonly Period[]): number {
  let longest = 0;
  for (const [id, events] of journals) {
    let task: Task | undefined;
    for (const event of events) {
      const next = task && route(task)?.after;
      if (task && (next === "nothing" || next === "lease") && event.at - task.updatedAt > longest) {
        longest = Math.max(longest, longestCalm({ from: task.updatedAt, to: event.at }, faults));
      }
      task = fold(id, [event], task);
    }
  }
  return longest;
}

function longestCalm({ from, to }: Period, faults: readonly Period[]): number {
  const within = faults.filter((fault) => fault.to > from && fault.from < to);
  const starts = [from, ...within.map((fault) => fault.to)];
  return Math.max(...starts.map((start, index) => (within[index]?.from ?? to) - start));
}
