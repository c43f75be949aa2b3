import { countInSession, countQueued } from "@plancommit/store/backlog";
import { briefly } from "@plancommit/store/briefly";
import type { Database } from "@plancommit/store/database";
import { Fault } from "@plancommit/task";
import type { Limits } from "@plancommit/workflow/operator/limits";
import { LRUCache } from "lru-cache";

/** Takes a place for one more task, or says that there is none. */
type Quota = () => Promise<boolean> | boolean;

/** Gives the refusal, if a new task would pass a limit on how many may wait. */
export function createBacklog(
  database: Database,
  { backlog, session_backlog }: Limits,
): (session: string | undefined) => Promise<Fault | undefined> {
  const overall = createQuota(backlog, () => countQueued(database));
  const sessions = new LRUCache<string, Quota>({
    max: 10_000,
    memoMethod: (session) => createQuota(session_backlog, () => countInSession(database, session)),
  });
  return async (session) => {
    if (session !== undefined && !(await sessions.memo(session)())) {
      return new Fault("backlog_full", `The session has ${session_backlog} open tasks (limits.session_backlog).`);
    }
    return (await overall()) ? undefined : new Fault("backlog_full", `${backlog} tasks are queued (limits.backlog).`);
  };
}

/** Counts only once for each tenth of the limit that it hands out, so each replica may pass the limit by that much. */
function createQuota(limit: number, count: () => Promise<number>): Quota {
  let places = Math.floor(limit / 10);
  let counting: Promise<void> | undefined;
  let full = false;
  // While it is full, refusals share a recent count.
  const recentCount = briefly(count);

  async function recount(): Promise<void> {
    const room = limit - (await (full ? recentCount() : count()));
    places = Math.min(room, Math.ceil(limit / 10));
    full = room <= 0;
  }

  const take: Quota = () => {
    if (places > 0) return places-- > 0;
    counting ??= recount().finally(() => {
      counting = undefined;
    });
    return counting.then(() => !full && take());
  };
  return take;
}
