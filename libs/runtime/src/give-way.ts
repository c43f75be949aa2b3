import { tasksPerMessage } from "./work-message.ts";
import type { Worker } from "./worker.ts";

const GIVE_WAY_MS = 2000;
const PERIOD_MS = 100;
const TASKS_PER_PERIOD = 16;

/**
 * While the other worker has work, the bulk one takes only so many tasks in each period. A limit on its slots would not
 * do, since with a quick model its tasks would still fill the later services' queues.
 */
export function givingWayTo(other: Worker, bulk: Worker, now = Date.now): Worker {
  let period = { endsAt: 0, limit: 0 };

  function pacedRoom(): number {
    if (now() >= period.endsAt) period = { endsAt: now() + PERIOD_MS, limit: bulk.taken() + TASKS_PER_PERIOD };
    return Math.ceil((period.limit - bulk.taken()) / tasksPerMessage("planner-bulk"));
  }

  return { ...bulk, room: () => Math.min(bulk.room(), other.quietMs() < GIVE_WAY_MS ? pacedRoom() : Infinity) };
}
