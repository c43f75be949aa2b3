import type { JsMsg } from "@nats-io/jetstream";
import { renewLeases } from "@plancommit/store/heads";
import type { Queue, Stage, Step } from "@plancommit/task";
import type { Core } from "./core.ts";
import { hop } from "./hop.ts";
import type { Pull } from "./pull.ts";
import { workStream } from "./streams.ts";
import type { Held } from "./visit.ts";
import { parseWork, tasksPerMessage, type Work } from "./work-message.ts";

export interface Worker extends Pull {
  /** Leases the tasks that are taking long. Call it every `RENEW_MS`. */
  renew(): Promise<void>;
  /** Resolves when the tasks now in hand are finished. */
  idle(): Promise<void>;
  /** How long ago its last message came. */
  quietMs(): number;
  /** How many tasks it has taken so far. */
  taken(): number;
}

/** The tasks that came in one message. */
interface Parcel {
  readonly since: number;
  readonly tasks: readonly InHand[];
  readonly finished: Promise<unknown>;
  /** Lets the message be acknowledged. */
  release(): void;
}

interface InHand extends Held {
  isGone: boolean;
  /** Until its hop is over or it is leased, the message alone says that somebody has it. */
  needsMessage: boolean;
}

export const RENEW_MS = 1000;
/** A message that has come this often has been taking processes down with it. */
const SUSPECT_DELIVERIES = 3;
const SCATTER_MS = 4000;

/**
 * Runs the hop for the tasks in a queue's messages. A message is acknowledged once each of its tasks is done or
 * leased: from then on Postgres knows who has a slow task, and it keeps no other waiting.
 */
export function createWorker(core: Core, stage: Stage, queue: Queue, step: Step, slots: number): Worker {
  // These hold no task's state, which would then outlive its task and cost a full collection.
  const inHand = new Set<string>();
  const parcels = new Set<Parcel>();
  let heardAt = 0;
  let taken = 0;

  function letGo(this: InHand): void {
    if (!this.isGone) inHand.delete(this.id);
    this.isGone = true;
  }

  /** Resolves when the message may be acknowledged. */
  function take(works: readonly Work[]): Promise<void> {
    const tasks: InHand[] = [];
    const hops: Promise<unknown>[] = [];
    for (const work of works) {
      if (inHand.has(work.id)) continue;
      const held = { id: work.id, seq: work.seq, isOwn: false, isGone: false, needsMessage: true, letGo };
      inHand.add(work.id);
      tasks.push(held);
      hops.push(hop(core, stage, step, work, held).then(() => (held.needsMessage = false)));
    }
    return new Promise((release) => {
      const finished = Promise.all(hops).then(() => {
        parcels.delete(parcel);
        release();
      });
      const parcel: Parcel = { since: Date.now(), tasks, finished, release };
      parcels.add(parcel);
    });
  }

  /** Sends each task its own way with a mark against it, so that only the one to blame goes on collecting marks. */
  const scatter = (work: Work) => core.journal.postpone({ ...work, delayMs: Math.random() * SCATTER_MS, failed: true });

  async function handle(message: JsMsg): Promise<void> {
    heardAt = Date.now();
    const works = parseWork(message.string());
    if (!works) return core.log.warn({ queue }, "dropped a work message that no service wrote");
    taken += works.length;
    const { deliveryCount } = message.info;
    if (deliveryCount >= SUSPECT_DELIVERIES) await Promise.all(works.map(scatter));
    else await take(deliveryCount > 1 ? works.map((work) => ({ ...work, again: true })) : works);
  }

  return {
    stream: workStream(queue),
    consumer: { durable_name: queue },
    room: () => Math.ceil((slots - inHand.size) / tasksPerMessage(queue)),
    handle,
    quietMs: () => Date.now() - heardAt,
    taken: () => taken,
    async renew() {
      const slow = [...parcels].filter(({ since }) => since < Date.now() - RENEW_MS / 2);
      const tasks = slow.flatMap((parcel) => parcel.tasks.filter(({ isGone }) => !isGone));
      if (tasks.length === 0) return;
      const leased = await renewLeases(core.database, tasks);
      for (const task of tasks) if (leased.has(task.id)) task.needsMessage = false;
      for (const parcel of slow) if (!parcel.tasks.some(({ needsMessage }) => needsMessage)) parcel.release();
    },
    idle: async () => void (await Promise.all([...parcels].map(({ finished }) => finished))),
  };
}
