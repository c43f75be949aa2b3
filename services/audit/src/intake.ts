import { setTimeout as sleep } from "node:timers/promises";
import type { JsMsg } from "@nats-io/jetstream";
import type { Host } from "@plancommit/runtime/host";
import { workStream } from "@plancommit/runtime/streams";
import { parseWork, TASKS_PER_MESSAGE, type Work } from "@plancommit/runtime/work-message";
import { createBatcher } from "@plancommit/store/batcher";
import { isOutage, plainError } from "@plancommit/store/database";
import { findUnaudited, vacuumHeads } from "@plancommit/store/heads";
import { LRUCache } from "lru-cache";
import { auditBatch, type Ports } from "./batch.ts";

/** Nobody waits for the audit, so it trades a little delay for far fewer statements. */
const GATHER_MS = 200;
const BATCH_TASKS = 512;
const MAX_IN_HAND = 8 * BATCH_TASKS;
const SWEEP_MS = 400;
/** Most tasks end within this time, and so are taken in once. */
const SWEEP_AGE_MS = 1000;
const RETRY_MS = 3000;
const TASKS_PER_VACUUM = 2000;

/** Takes in the tasks that messages name, and those that a sweep finds. */
export function startIntake(host: Host, ports: Ports): void {
  const published = new LRUCache<string, true>({ max: 32_768 });
  /** Tasks that could not be finished. Sweeps look past them for a while, so that they hold up no others. */
  const resting = new LRUCache<string, true>({ max: 32_768, ttl: RETRY_MS, ttlAutopurge: true });
  const isPublished = (id: string, seq: number) => published.has(`${id}.${seq}`);
  let gathering: Promise<void> | undefined;
  let inHand = 0;
  let sinceVacuum = 0;

  async function run(ids: string[]): Promise<[]> {
    for (const id of await auditBatch(host, ports, ids, isPublished)) resting.set(id, true);
    sinceVacuum += ids.length;
    return [];
  }
  const batch = createBatcher(run, { maxItems: BATCH_TASKS, isShared: isOutage });

  function take({ id }: Work): Promise<void> {
    return batch(id).catch((err) => {
      if (isOutage(err)) throw plainError(err);
      resting.set(id, true);
      host.log.error({ err, task_id: id }, "a task could not be audited");
    });
  }

  async function handle(message: JsMsg): Promise<void> {
    const works = parseWork(message.string());
    if (!works) return host.log.warn("dropped an audit message that no service wrote");
    for (const { id, seq } of works) published.set(`${id}.${seq}`, true);
    inHand += works.length;
    gathering ??= sleep(GATHER_MS).then(() => (gathering = undefined));
    await gathering;
    // A task that was only just accepted is about to move on, and the sweep finds it if it does not.
    await Promise.all(works.filter(({ seq }) => seq > 1).map(take)).finally(() => (inHand -= works.length));
  }

  async function sweep(): Promise<void> {
    for (let full = true; full && !host.draining.aborted; ) {
      const found = await findUnaudited(host.database, SWEEP_AGE_MS, BATCH_TASKS + resting.size);
      const due = found.filter(({ id }) => !resting.has(id));
      await Promise.all(due.map(take));
      full = due.length >= BATCH_TASKS;
    }
  }

  const room = () => Math.ceil((MAX_IN_HAND - inHand) / (TASKS_PER_MESSAGE / 8));
  host.pull({ stream: workStream("audit"), consumer: { durable_name: "audit" }, room, handle });
  host.every("sweep audit", SWEEP_MS, sweep);
  host.every("vacuum heads", 1000, async () => {
    if (sinceVacuum < TASKS_PER_VACUUM) return;
    sinceVacuum = 0;
    await vacuumHeads(host.database);
  });
}
