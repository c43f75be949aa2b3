import type { Journal } from "@plancommit/store/journal";
import { parseEvents } from "@plancommit/store/read";
import { DEFAULT_QUEUE, Fault, SAMPLES_QUEUE, type Task, type TaskEvent } from "@plancommit/task";
import { type Caller, has, mayUseQueue, mayUseWorkflow } from "./rights.ts";

/** How much of a task a caller sees. */
export type Sight = "admin" | "reviewer" | "submitter" | "analyst";

/** A task that the caller may not see is one that does not exist. */
export async function readVisible(journal: Journal, caller: Caller, id: string): Promise<{ task: Task; sight: Sight }> {
  const task = await journal.read(id);
  const sight = task && mayUseWorkflow(caller, task.request.workflow) && (await sightOf(journal, caller, task));
  if (!task || !sight) throw new Fault("task_not_found", "There is no such task.");
  return { task, sight };
}

/** What a caller sees of a task that they have just submitted. */
export function ownSight(caller: Caller): Sight {
  return has(caller, "admin") ? "admin" : "submitter";
}

async function sightOf(journal: Journal, caller: Caller, task: Task): Promise<Sight | undefined> {
  if (has(caller, "admin")) return "admin";
  if (has(caller, "reviewer") && (!caller.queues || (await cameTo(journal, caller, task)))) return "reviewer";
  if (has(caller, "submitter") && task.request.submitter === caller.name) return "submitter";
  return has(caller, "analyst") ? "analyst" : undefined;
}

/** Whether the task has ever been in one of the reviewer's queues, so that they can see what came of a decision. */
async function cameTo(journal: Journal, caller: Caller, task: Task): Promise<boolean> {
  let reviewedIn = DEFAULT_QUEUE;
  return parseEvents(await journal.events(task.id)).some((event) => {
    if (event.type === "plan.reviewed" || event.type === "review.escalated")
      reviewedIn = event.data.queue ?? DEFAULT_QUEUE;
    const queue = queueEntered(event, reviewedIn);
    return queue !== undefined && mayUseQueue(caller, queue);
  });
}

function queueEntered({ type, data }: TaskEvent, reviewedIn: string): string | undefined {
  if (type === "review.escalated" || type === "call.doubted") return reviewedIn;
  if (type !== "plan.reviewed") return undefined;
  return data.verdict === "human" ? reviewedIn : data.sampled && SAMPLES_QUEUE;
}
