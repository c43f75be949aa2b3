import type { History } from "@plancommit/store/audit/histories";
import type { Rows } from "@plancommit/store/audit/rows";
import { parseEvents } from "@plancommit/store/read";
import { Fault, fold, type Task, type TaskEvent } from "@plancommit/task";
import type { Workflows } from "@plancommit/workflow/workflow";
import { copiesOf } from "./copies.ts";
import { modelCallRows, planRows, reviewRows, toolCallRows } from "./lineage-rows.ts";
import { maskOf } from "./mask.ts";
import { bareTaskRow, taskRow } from "./task-row.ts";

/** An event, and the task as it left it. */
export interface Moment {
  readonly event: TaskEvent;
  readonly task: Task;
}

export interface Projection {
  readonly task: Task;
  readonly moments: readonly Moment[];
  readonly rows: Rows;
}

/** The analysts' rows for a task. They depend on its events and its workflow version alone, so `verify` can redo them. */
export async function project(history: History, workflows: Workflows): Promise<Projection> {
  const events = parseEvents(history.events);
  const moments: Moment[] = [];
  for (const event of events) moments.push({ event, task: fold(history.id, [event], moments.at(-1)?.task) });
  const task = moments.at(-1)?.task;
  if (!task) throw new Fault("task_not_found", "The task has no events with content.");
  if (task.erased) {
    const tasks = [bareTaskRow(task, task.seq)];
    return { task, moments, rows: { tasks, plans: [], reviews: [], toolCalls: [], modelCalls: [], copies: [] } };
  }
  const workflow = await workflows.get(task.request.version);
  const { copies, hasEscapes } = copiesOf(history, maskOf(workflow, events));
  const lineage = {
    plans: planRows(moments),
    reviews: reviewRows(moments),
    toolCalls: toolCallRows(moments, task),
    modelCalls: modelCallRows(moments),
    copies,
  };
  const row = taskRow(task, moments, lineage, workflow);
  if (hasEscapes) row.hasEscapes = true;
  return { task, moments, rows: { tasks: [row], ...lineage } };
}
