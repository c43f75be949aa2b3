import type { JsMsg } from "@nats-io/jetstream";
import { renewLeases } from "@plancommit/store/heads";
import type { Queue, Stage, Step } from "@plancommit/task";
import type { Core } from "./core.ts";
import { type Held, hop } from "./hop.ts";
import type { Pull } from "./pull.ts";
import { workStream } from "./streams.ts";
import { parseWork, TASKS_PER_MESSAGE, type Work } from "./work-message.ts";

export interface Worker extends Pull {
  /** Leases the tasks that are taking long. Call it every `RENEW_MS`. */
  renew(): Promise<void>;
  /** Resolves when the tasks now in hand are finished. */
  idle(): Promise<void>;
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
    const works = parseWork(message.string());
    if (!works) return core.log.warn({ queue }, "dropped a work message that no service wrote");
    const { deliveryCount } = message.info;
    if (deliveryCount >= SUSPECT_DELIVERIES) await Promise.all(works.map(scatter));
    else await Promise.all(works.map((work) => take(deliveryCount > 1 ? { ...work, again: true } : work)));
  }

  return {
    stream: workStream(queue),
    consumer: { durable_name: queue },
    room: () => Math.ceil((slots - inHand.size) / TASKS_PER_MESSAGE),
    handle,
    async renew() {
      const slow = [...inHand.values()].filter(({ since }) => since < Date.now() - RENEW_MS / 2);
      if (slow.length === 0) return;
      const leased = await renewLeases(core.database, slow);
      for (const held of slow) if (leased.has(held.id)) held.release();
    },
    idle: async () => void (await Promise.all([...inHand.values(), ...publishing].map(({ finished }) => finished))),
  };
}
