import { setTimeout as sleep } from "node:timers/promises";
import { countUnerased, forgetMemories, isCopied, readMembers } from "@plancommit/store/audit/erasure";
import { transaction } from "@plancommit/store/database";
import { Fault, sessionKeyOf, type Task, type Transition } from "@plancommit/task";
import type { Core } from "./core.ts";
import { decide } from "./decide.ts";

const PATIENCE_MS = 20_000;
const POLL_MS = 100;
const AT_ONCE = 256;

/** Erases an ended task, and resolves with its id once no content is left. Doing it again is harmless. */
export async function eraseTask(core: Core, id: string, by: string): Promise<string[]> {
  const task = await core.journal.read(id);
  if (task?.end && task.request.session !== undefined && (await isCopied(core.database, task.id))) {
    throw new Fault("conflict", "Other tasks of its session have seen this one, and hold copies. Erase the session.");
  }
  const ids = [await orderErasure(core, id, by)];
  await untilErased(core, ids);
  return ids;
}

/** Erases every task of a session, with its name, variables and summary. It resolves with their ids. */
export async function eraseSession(core: Core, sessionKey: string, by: string): Promise<string[]> {
  const members = await readMembers(core.database, sessionKey);
  if (members.length === 0) throw new Fault("session_not_found", "There is no such session, or it has been erased.");
  const open = members.find(({ isOpen }) => isOpen);
  if (open) throw new Fault("conflict", `Task ${open.id} of this session has not ended. Wait for it, or cancel it.`);
  const ids = members.map(({ id }) => id);
  // From the end: if this process dies halfway, the tasks that are left hold no copy of those that are gone.
  for (let end = ids.length; end > 0; end -= AT_ONCE) {
    const some = ids.slice(Math.max(0, end - AT_ONCE), end).reverse();
    await Promise.all(some.map((id) => orderErasure(core, id, by)));
  }
  await untilErased(core, ids);
  return ids;
}

/** Appends `task.erased`. From then on the audit service finishes the job, whatever becomes of this process. */
export async function orderErasure(core: Core, given: string, by: string): Promise<string> {
  let before: Task | undefined;
  const { id, seq } = await decide(core, "audit", given, (task) => {
    before = task;
    return erasure(task, by);
  });
  // The session's next task must not copy the variables while the audit service is on its way.
  if (before?.end?.variables && sessionKeyOf(before) !== undefined) {
    await transaction(core.database.keyed, (client) => forgetMemories(client, [{ id, setVariables: true }]));
  }
  core.outbox.send("audit", { id, seq }).catch((err) => core.log.warn({ err, task_id: id }, "left for the sweeper"));
  return id;
}

function erasure({ end, erased, status, request, acceptedAt }: Task, by: string): Transition {
  if (!end) return new Fault("conflict", `The task is ${status}. Only one that has ended can be erased.`);
  const { workflow, version, submitter } = request;
  return erased
    ? []
    : [{ type: "task.erased", data: { by, workflow, version, submitter, status: end.status, acceptedAt } }];
}

async function untilErased({ database, draining }: Core, ids: readonly string[]): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while ((await countUnerased(database, ids)) > 0) {
    if (Date.now() > deadline || draining.aborted) {
      throw new Fault("erasure_pending", "The erasure is recorded, but the audit service has not finished it yet.");
    }
    await sleep(POLL_MS);
  }
}
