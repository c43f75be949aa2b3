import { orderErasure } from "@plancommit/runtime/erase";
import type { Host } from "@plancommit/runtime/host";
import { findExpired } from "@plancommit/store/audit/erasure";
import { isOutage } from "@plancommit/store/database";
import { NIL } from "uuid";

const LONGEST_PAUSE_MS = 3_600_000;
const PAGE = 1000;

/** Erases tasks that ended longer ago than the operator keeps them. */
export function startRetention(host: Host, keepMs: number): void {
  host.every("erase old tasks", Math.min(keepMs / 10, LONGEST_PAUSE_MS), async () => {
    const before = new Date(Date.now() - keepMs);
    for (let after: string | undefined = NIL; after && !host.draining.aborted; ) {
      const ids: string[] = await findExpired(host.database, before, after, PAGE);
      await Promise.all(ids.map((id) => erase(host, id)));
      after = ids[PAGE - 1];
    }
  });
}

/** A task that cannot be erased keeps no other from it. */
async function erase(host: Host, id: string): Promise<void> {
  await orderErasure(host, id, "retention").catch((err) => {
    host.log[isOutage(err) ? "warn" : "error"]({ err, task_id: id }, "an old task could not be erased");
  });
}
