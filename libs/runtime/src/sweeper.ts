import { SWEEP_SIZE, type Swept, takeDue, takeLost } from "@plancommit/store/heads";
import type { Queue, Stage } from "@plancommit/task";
import { unavailable } from "./bus.ts";
import type { Core } from "./core.ts";
import { giveUpOn, MAX_FAILURES } from "./decide.ts";
import { createHorizon } from "./horizon.ts";
import { workStream } from "./streams.ts";

export const SWEEP_MS = 500;
/** Time for a message to reach the bus after its append, and for a worker to lease what it took. */
const GRACE_MS = 3000;
/** After an outage every lease looks lapsed, until the workers that are still alive have renewed theirs. */
const SETTLE_MS = 2000;

/** Fires a queue's due timers, and sends again what the bus has lost. A task that is merely in line is left alone. */
export function createSweeper(core: Core, stage: Stage, queue: Queue): () => Promise<void> {
  const stream = workStream(queue).name;
  const horizon = createHorizon();
  let sweptAt = 0;
  let lookForLostAt = 0;

  async function resend(task: Swept): Promise<void> {
    if (task.failures < MAX_FAILURES) return core.outbox.send(queue, { id: task.id, seq: task.seq, again: true });
    await giveUpOn(core, stage, task, "its worker stopped each time.");
  }

  async function sweep(take: () => Promise<Swept[]>): Promise<number> {
    for (let total = 0; ; ) {
      const tasks = await take();
      await Promise.all(tasks.map(resend));
      total += tasks.length;
      if (tasks.length < SWEEP_SIZE || core.draining.aborted) return total;
    }
  }

  async function oldestMessageAgeMs(): Promise<number> {
    const { streams, consumers } = core.bus.manager;
    const askedAt = Date.now();
    const [{ state }, consumer] = await Promise.all([streams.info(stream), consumers.info(stream, queue)]).catch(
      unavailable,
    );
    const found = {
      oldestAt: state.messages === 0 ? undefined : Date.parse(state.first_ts),
      lastSeq: state.last_seq,
      ackedSeq: consumer.ack_floor.stream_seq,
      outstanding: consumer.num_pending + consumer.num_ack_pending,
    };
    return Date.now() - horizon(found, askedAt);
  }

  return async () => {
    if (!core.bus.isConnected()) return;
    await sweep(() => takeDue(core.database, queue));
    if (Date.now() - sweptAt > GRACE_MS) lookForLostAt = Date.now() + SETTLE_MS;
    sweptAt = Date.now();
    if (Date.now() < lookForLostAt) return;
    lookForLostAt = Date.now() + SWEEP_MS * 1.5;
    const lost = await sweep(async () => takeLost(core.database, queue, (await oldestMessageAgeMs()) + GRACE_MS));
    if (lost > 0) core.log.warn({ queue, tasks: lost }, "sent again what nobody was working on");
  };
}
