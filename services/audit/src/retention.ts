import { orderErasure } from "@plancommit/runtime/erase";
import type { Host } from "@plancommit/runtime/host";
import { findExpired } from "@plancommit/store/audit/erasure";
import { NIL } from "uuid";

const LONGEST_PAUSE_MS = 3_600_000;
const PAGE = 1000;

/** Erases tasks that ended longer ago than the operator keeps them. */
export function startRetention(host: Host, keepMs: number): void {
  host.every("erase old tasks", Math.min(keepMs / 10, LONGEST_PAUSE_MS), async () => {
    const before = new Date(Date.now() - keepMs);
    for (let after: string | undefined = NIL; after && !host.draining.aborted; ) {
      const ids: string[] = await findExpired(host.database, before, after, PAGE);
      await orderErasure(host, ids, "retention");
      after = ids[PAGE - 1];
    }
  });
}
