import type { ReplyPart, TaskEvent } from "@plancommit/api/task";
import { createChunks } from "@plancommit/store/chunks";
import { isSettled, type Task } from "@plancommit/task";
import { checkActsFor } from "../access/rights.ts";
import { readVisible, type Sight } from "../access/sight.ts";
import type { Gateway, Handlers } from "../gateway.ts";
import { eventView } from "../views/event.ts";
import { taskView } from "../views/task.ts";

// Streams read Postgres, so that any replica can take one over.
const RUNNING_POLL_MS = 60;
const WAITING_POLL_MS = 1000;

export function lineageHandlers({ host, watcher }: Gateway): Handlers<"listEvents" | "streamEvents" | "streamReply"> {
  const { journal } = host;
  const chunks = createChunks(host.database);

  /** Each state is read before what is sent with it, so the last one leaves nothing out. */
  async function* statesOf(first: Task, left: AbortSignal): AsyncGenerator<Task> {
    for (let task = first; !left.aborted; task = (await journal.read(task.id)) ?? task) {
      yield task;
      await watcher.nap(task.id, isSettled(task.status) ? WAITING_POLL_MS : RUNNING_POLL_MS, left);
    }
  }

  async function* events(first: Task, sight: Sight, after: number, left: AbortSignal): AsyncGenerator<TaskEvent> {
    for await (const task of statesOf(first, left)) {
      for (const event of task.seq > after ? await journal.events(task.id, after) : []) {
        after = event.seq;
        yield eventView(event, task, sight);
      }
      if (task.end) return;
    }
  }

  async function* reply(first: Task, sight: Sight, position: number, left: AbortSignal): AsyncGenerator<ReplyPart> {
    for await (const task of statesOf(first, left)) {
      for (const { id, kind, action, text } of await chunks.after(task.id, position)) {
        position = id;
        yield { kind, position, action, text };
      }
      if (isSettled(task.status)) return yield { kind: "settled", position, task: taskView(task, sight) };
    }
  }

  return {
    async listEvents({ id, after }, { caller }) {
      const { task, sight } = await readVisible(journal, caller, id);
      return { events: (await journal.events(id, after)).map((event) => eventView(event, task, sight)) };
    },

    async streamEvents({ id, after }, { caller, signal }) {
      const { task, sight } = await readVisible(journal, caller, id);
      return events(task, sight, after, signal);
    },

    async streamReply({ id, after }, { caller, signal }) {
      const { task, sight } = await readVisible(journal, caller, id);
      checkActsFor(caller, task.request.submitter);
      return reply(task, sight, after, signal);
    },
  };
}
