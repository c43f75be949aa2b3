import { holdsTurn } from "@plancommit/store/heads";
import { listTasks, type TaskFilter } from "@plancommit/store/task-list";
import { Fault } from "@plancommit/task";
import { z } from "zod";
import { type Caller, checkActsFor, checkWorkflowRight, has } from "../access/rights.ts";
import { ownSight, readVisible } from "../access/sight.ts";
import type { Gateway, Handlers } from "../gateway.ts";
import { checkRequest } from "../request.ts";
import { keyOf } from "../submit.ts";
import { taskView } from "../views/task.ts";
import { iso } from "../views/time.ts";

type TaskHandlers = Handlers<"submitTask" | "getTask" | "findTask" | "listTasks">;

const Cursor = z.uuid("expected the `next` of an earlier page").optional();

export function taskHandlers({ host: { journal, database }, submit, watcher }: Gateway): TaskHandlers {
  const getTask: TaskHandlers["getTask"] = async ({ id, wait }, { caller, signal }) => {
    const waitMs = watcher.waitMs(wait);
    const { task, sight } = await readVisible(journal, caller, id);
    const view = taskView(await watcher.settled(task, waitMs, signal), sight);
    if (view.waiting?.for !== "turn" || !(await holdsTurn(database, id))) return view;
    return { ...view, waiting: { ...view.waiting, for: "planner" } };
  };

  return {
    getTask,

    async submitTask(request, { caller, via, signal }) {
      checkWorkflowRight(caller, request.workflow);
      const waitMs = watcher.waitMs(request.wait);
      const deadline = Date.now() + waitMs;
      const { task, isNew } = await submit(request, caller.name, via);
      const own = await watcher.settled(task, waitMs, signal, isNew);
      // A chat's client waits for a reply, and the reply to an answer comes from the task that asked.
      const asking = waitMs > 0 && own.end?.successor !== undefined && (await journal.read(own.end.successor));
      return taskView(
        asking ? await watcher.settled(asking, Math.max(0, deadline - Date.now()), signal) : own,
        ownSight(caller),
      );
    },

    async findTask({ idempotency_key, source, id, submitter, wait }, call) {
      if (submitter !== undefined) checkActsFor(call.caller, submitter);
      const origin = source === undefined || id === undefined ? undefined : { source, id };
      const key = keyOf(submitter ?? call.caller.name, { origin, idempotency_key });
      if (!key) throw new Fault("request_invalid", "Give idempotency_key, or both source and id.");
      const found = await journal.idOfKey(key);
      if (!found) throw new Fault("task_not_found", "There is no such task.");
      return getTask({ id: found, wait }, call);
    },

    async listTasks({ id, cursor, limit, ...search }, { caller }) {
      const idPrefix = id?.replaceAll("-", "");
      if (!/^[\da-f]{0,32}$/i.test(idPrefix ?? "")) return { tasks: [], next: null };
      const before = checkRequest(Cursor, cursor, ["cursor"]);
      const filter = { ...search, idPrefix, before, workflows: caller.workflows, reach: reachOf(caller) };
      const found = await listTasks(database, filter, limit + 1);
      const tasks = found.slice(0, limit).map(({ acceptedAt, updatedAt, ...task }) => ({
        ...task,
        accepted_at: iso(acceptedAt),
        updated_at: iso(updatedAt),
      }));
      return { tasks, next: (found.length > limit && tasks.at(-1)?.id) || null };
    },
  };
}

function reachOf(caller: Caller): TaskFilter["reach"] {
  if (has(caller, "analyst")) return undefined;
  const queues = has(caller, "reviewer") ? caller.queues : [];
  return queues && { queues, submitter: has(caller, "submitter") ? caller.name : undefined };
}
