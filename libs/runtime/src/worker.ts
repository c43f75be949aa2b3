import type { JsMsg } from "@nats-io/jetstream";
import { renewLeases } from "@plancommit/store/heads";
import type { Queue, Stage, Step } from "@plancommit/task";
import type { Core } from "./core.ts";
import { type Held, hop } from "./hop.ts";
import type { Pull } from "./pull.ts";
import { workStream } from "./streams.ts";
import { parseWork, tasksPerMessage, type Work } from "./work-message.ts";

export interface Worker extends Pull {
  /** Leases the tasks that are taking long. Call it every `RENEW_MS`. */
  renew(): Promise<void>;
  /** Resolves when the tasks now in hand are finished. */
  idle(): Promise<void>;
  /** How long ago its last message came. */
  quietMs(): number;
}

interface InHand extends Held {
  readonly since: number;
  /** Lets the message be acknowledged. */
  readonly release: () => void;
  finished?: Promise<void>;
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
  const inHand = new Map<string, InHand>();
  const publishing = new Set<InHand>();
  let heardAt = 0;

  async function run(work: Work, held: InHand): Promise<void> {
    const publish = await hop(core, stage, step, work, held);
    publishing.add(held);
    inHand.delete(held.id);
    await publish();
    publishing.delete(held);
    held.release();
  }

  function take(work: Work): Promise<void> | undefined {
    if (inHand.has(work.id)) return undefined;
    return new Promise((release) => {
      const held: InHand = { id: work.id, seq: work.seq, since: Date.now(), release };
      inHand.set(work.id, held);
      held.finished = run(work, held);
    });
  }

  /** Sends each task its own way with a mark against it, so that only the one to blame goes on collecting marks. */
  const scatter = (work: Work) => core.journal.postpone({ ...work, delayMs: Math.random() * SCATTER_MS, failed: true });

  async function handle(message: JsMsg): Promise<void> {
    heardAt = Date.now();
    const works = parseWork(message.string());
    if (!works) return core.log.warn({ queue }, "dropped a work message that no service wrote");
    const { deliveryCount } = message.info;
    if (deliveryCount >= SUSPECT_DELIVERIES) await Promise.all(works.map(scatter));
    else await Promise.all(works.map((work) => take(deliveryCount > 1 ? { ...work, again: true } : work)));
  }

  return {
    stream: workStream(queue),
    consumer: { durable_name: queue },
    room: () => Math.ceil((slots - inHand.size) / tasksPerMessage(queue)),
    handle,
    quietMs: () => Date.now() - heardAt,
    async renew() {
      const slow = [...inHand.values()].filter(({ since }) => since < Date.now() - RENEW_MS / 2);
      if (slow.length === 0) return;
      const leased = await renewLeases(core.database, slow);
      for (const held of slow) if (leased.has(held.id)) held.release();
    },
    idle: async () => void (await Promise.all([...inHand.values(), ...publishing].map(({ finished }) => finished))),
  };
}

const GIVE_WAY_MS = 2000;
const PACE_MS = 25;

/**
 * While the other worker has work, this one takes a message only now and then. A limit on its slots would not do, since
 * with a quick model its tasks would still fill the later services' queues.
 */
export function givingWayTo(other: Worker, worker: Worker): Worker {
  const paced = () => (worker.quietMs() < PACE_MS ? 0 : Math.min(1, worker.room()));
  return { ...worker, room: () => (other.quietMs() < GIVE_WAY_MS ? paced() : worker.room()) };
}
