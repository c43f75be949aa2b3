import { headers } from "@nats-io/transport-node";
import { createBatcher } from "@plancommit/store/batcher";
import type { Ref } from "@plancommit/store/heads";
import type { Appended } from "@plancommit/store/journal";
import { codesOf, QUEUES, type Queue, queueOf, route, stringifyJson, type Task, traceIdOf } from "@plancommit/task";
import type { Bus } from "./bus.ts";
import type { Logger } from "./log.ts";
import { announcementOf, type PublicEvent } from "./public-event.ts";
import { NOTICES, PUBLIC_EVENTS, workStream, workSubject } from "./streams.ts";
import { parseWork, tasksPerMessage, type Work } from "./work-message.ts";

/** Publishes what the journal calls for. What fails to go out is not lost: the sweepers find it in the journal. */
export interface Outbox {
  /** Tells whoever is next, and announces a status that has changed since `sinceSeq`. It never rejects. */
  forward(task: Task, sinceSeq: number, handover: Pick<Work, "parent" | "again">): Promise<unknown>;
  /** Wakes the task that an append gave a turn to. It never rejects. */
  passTurn(appended: Appended): Promise<void>;
  send(queue: Queue, work: Work): Promise<void>;
  publish(event: PublicEvent): Promise<void>;
  /** Calls back with each task that any process has just announced, and returns the way to stop. */
  onAnnounced(listener: Listener): () => void;
}

/** It hears twice of a task that this process announces: at once with the `whole` task, and then as other processes do. */
type Listener = (ref: Ref, whole?: Task) => void;

export function createOutbox(bus: Bus, log: Logger): Outbox {
  const senders = new Map(QUEUES.map((queue) => [queue, createSender(bus, queue)]));
  const send: Outbox["send"] = (queue, work) => senders.get(queue)?.(work) ?? Promise.resolve();
  const notify = createBatcher(async (notices: Work[]) => [bus.connection.publish(NOTICES, JSON.stringify(notices))], {
    isShared: () => true,
  });
  const listeners = new Set<Listener>();
  const unsent = (task: Task) => (err: unknown) => log.warn({ err, ...idsOf(task) }, "left for the sweeper");

  function publish({ subject, event }: PublicEvent): Promise<void> {
    const header = headers();
    header.set("Content-Type", "application/cloudevents+json");
    header.set("Nats-Msg-Id", event.id);
    return bus.publish(PUBLIC_EVENTS, subject, stringifyJson(event), header);
  }

  /** The audit service hears only after the announcement is stored, so it knows which ones it must repeat. */
  async function announce(task: Task): Promise<void> {
    const { id, announcedSeq: seq, status } = task;
    log.info({ ...idsOf(task), workflow: task.request.workflow, status, codes: codesOf(task) }, "task announced");
    for (const listener of listeners) listener({ id, seq }, task);
    await Promise.all([notify({ id, seq }), publish(announcementOf(task))]);
    await send("audit", { id, seq });
  }

  return {
    send,
    publish,
    forward(task, sinceSeq, { parent, again }) {
      const next = route(task);
      const handed =
        next?.after === "nothing" && send(queueOf(task, next.stage), { id: task.id, seq: task.seq, parent, again });
      const announced = task.announcedSeq > sinceSeq && announce(task);
      const sent = handed && announced ? Promise.all([handed, announced]) : handed || announced;
      return sent ? sent.catch(unsent(task)) : Promise.resolve();
    },
    async passTurn({ turn, task }) {
      if (turn) await send(turn.queue, { id: turn.id, seq: turn.seq }).catch(unsent(task));
    },
    onAnnounced(listener) {
      const subscription = bus.connection.subscribe(NOTICES, {
        callback(error, message) {
          if (!error) for (const notice of parseWork(message.string()) ?? []) listener(notice);
        },
      });
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        subscription.unsubscribe();
      };
    },
  };
}

export function idsOf(task: Task): { task_id: string; trace_id: string } {
  return { task_id: task.id, trace_id: traceIdOf(task) };
}

function createSender(bus: Bus, queue: Queue): (work: Work) => Promise<void> {
  const [stream, subject] = [workStream(queue), workSubject(queue)];
  const publish = async (batch: Work[]) => [await bus.publish(stream, subject, JSON.stringify(batch))];
  return createBatcher(publish, { maxItems: tasksPerMessage(queue), isShared: () => true });
}
