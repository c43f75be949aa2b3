import type * as wire from "@plancommit/api/task";
import { decide } from "@plancommit/runtime/decide";
import type { Actor, Task, Transition } from "@plancommit/task";
import { readVisible } from "./access/sight.ts";
import type { Call, Gateway } from "./gateway.ts";
import { taskView } from "./views/task.ts";

export interface Command {
  readonly id: string;
  readonly comment?: string | undefined;
  readonly wait?: string | undefined;
}

export type Decide = (task: Task, actor: Actor) => Transition | Promise<Transition>;

/** Appends what a person decides about a task that they may see, and answers with the task. */
export async function runCommand(
  { host, watcher }: Gateway,
  { id, comment, wait }: Command,
  { caller, signal }: Call,
  transition: Decide,
): Promise<wire.Task> {
  const waitMs = watcher.waitMs(wait);
  const { task, sight } = await readVisible(host.journal, caller, id);
  const after = await decide(host, "gateway", task.id, (now) =>
    transition(now, { by: caller.name, now: Date.now(), comment }),
  );
  return taskView(await watcher.settled(after, waitMs, signal), sight);
}
