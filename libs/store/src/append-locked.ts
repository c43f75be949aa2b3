import { sessionKeyOf, wantsTurn } from "@plancommit/task";
import { appendEntries } from "./append.ts";
import { type Database, type Queryable, transaction } from "./database.ts";
import type { Entry } from "./entry.ts";
import { guardChanges, lockGuards } from "./guards.ts";
import type { Ref } from "./heads.ts";
import { grantTurns, lockSessions, saveSessionStates } from "./turns.ts";

export interface Written {
  readonly won: boolean;
  /** Set when the append gave a session's turn to a task, perhaps its own. */
  readonly turn?: Grant | undefined;
}

export type Grant = Ref & { readonly queue: "planner" | "planner-bulk" };

/** Whether an entry touches what tasks share, or a task whose head may be gone. All others are written without locks. */
export function needsLocks(entry: Entry): boolean {
  return entry.before?.end !== undefined || movesTurn(entry) || guardChanges(entry).length > 0;
}

/** Appends, reserves, saves variables and passes turns in one transaction. Locks are taken in one order everywhere. */
export function appendLocked({ keyed }: Database, entries: readonly Entry[]): Promise<Written[]> {
  return transaction(keyed, async (client) => {
    const sessions = [...new Set(entries.filter(movesTurn).flatMap(({ after }) => sessionKeyOf(after) ?? []))];
    await lockSessions(client, sessions);
    const guards = await lockGuards(client, entries);
    await reopenHeads(client, entries);

    const admitted = entries.filter(guards.admit);
    const outcomes = await appendEntries(client, admitted);
    const winners = admitted.filter((_entry, index) => outcomes[index]);

    await guards.apply(winners);
    await saveSessionStates(client, winners);
    const grants = await grantTurns(client, sessions);
    const won = new Set(winners);
    return entries.map((entry) => {
      const session = sessionKeyOf(entry.after) ?? "";
      const turn = grants.get(session);
      grants.delete(session);
      return { won: won.has(entry), turn };
    });
  });
}

function movesTurn({ before, after }: Entry): boolean {
  if (after.request.session === undefined) return false;
  return !before || wantsTurn(before) !== wantsTurn(after) || before.end !== after.end;
}

/** An audited task that has ended has no head, and needs one again for a late answer, feedback or erasure. */
async function reopenHeads(client: Queryable, entries: readonly Entry[]): Promise<void> {
  const ended = entries.flatMap(({ before }) => (before?.end ? [before] : []));
  if (ended.length === 0) return;
  await client.query(
    `insert into plancommit.heads (id, seq, audited_seq, status)
     select id, last.seq, last.seq, status
     from unnest($1::uuid[], $2::text[]) as ended(id, status),
          lateral (select max(seq) as seq from plancommit.events where task_id = id) last
     order by id
     on conflict do nothing`,
    [ended.map(({ id }) => id), ended.map(({ status }) => status)],
  );
}
