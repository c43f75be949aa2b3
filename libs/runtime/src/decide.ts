import type { Ref } from "@plancommit/store/heads";
import { newTaskId } from "@plancommit/store/random";
import { type EventData, Fault, giveUp, type Service, type Stage, type Task, type Transition } from "@plancommit/task";
import type { Core } from "./core.ts";

export interface Acceptance {
  readonly task: Task;
  /** False if the key was taken. Then `task` is the one that took it, whatever its request was. */
  readonly isNew: boolean;
}

/** Stores a task and hands it to the planner. Calls that are made in order get their session's turn in that order. */
export async function accept(
  core: Core,
  request: Omit<EventData<"task.accepted">, "traceparent">,
  { key, traceparent }: { readonly key?: string | undefined; readonly traceparent?: string | undefined },
): Promise<Acceptance> {
  const id = newTaskId();
  const span = core.tracing.start("gateway", "accept task", "server", traceparent, { "plancommit.task.id": id });
  try {
    const draft = { type: "task.accepted", data: { ...request, traceparent: span.traceparent } } as const;
    const appended = await core.journal.accept(
      id,
      draft,
      { service: "gateway", at: Date.now(), spanId: span.spanId },
      key,
    );
    void core.outbox.passTurn(appended);
    if (!appended.won)
      return { task: await mustRead(core, (await core.journal.idOfKey(key ?? id)) ?? id), isNew: false };
    void core.outbox.forward(appended.task, 0, {});
    return { task: appended.task, isNew: true };
  } finally {
    span.end();
  }
}

/**
 * Appends what a command decides, from outside the hop. Whoever loses the fence decides again on the new state, and
 * so learns who won. A refusal is thrown.
 */
export async function decide(
  core: Core,
  service: Service,
  id: string,
  transition: (task: Task) => Transition | Promise<Transition>,
): Promise<Task> {
  for (;;) {
    const task = await mustRead(core, id);
    const drafts = await transition(task);
    if (drafts instanceof Fault) throw drafts;
    const [first] = drafts;
    if (!first) return task;
    const span = core.tracing.start(service, first.type, "server", task.request.traceparent, {
      "plancommit.task.id": id,
    });
    const appended = await core.journal
      .append(task, drafts, { service, at: Date.now(), spanId: span.spanId })
      .finally(() => span.end());
    void core.outbox.passTurn(appended);
    if (!appended.won) continue;
    void core.outbox.forward(appended.task, task.seq, { parent: span.spanId });
    return appended.task;
  }
}

/** How many times in a row a handler may fail, or its process die, on one task. */
export const MAX_FAILURES = 8;

export async function giveUpOn(core: Core, stage: Stage, { id, seq }: Ref, why: string): Promise<void> {
  const cause = { code: "handler_failed", reason: `The ${stage} failed on this task ${MAX_FAILURES} times: ${why}` };
  await decide(core, stage, id, (task) => (task.seq === seq && !task.end ? [giveUp(task, cause)] : []));
}

async function mustRead({ journal }: Core, id: string): Promise<Task> {
  const task = await journal.read(id);
  if (!task) throw new Fault("task_not_found", "There is no such task.");
  return task;
}
