import { heldReservations, type Reservation } from "@plancommit/task";
import { Decimal } from "decimal.js";
import { inArray } from "drizzle-orm";
import type { Database, Queryable } from "./database.ts";
import type { Entry } from "./entry.ts";
import { guards } from "./tables/guards.ts";

export interface Usage {
  readonly used: string;
  readonly firstTask: string | null;
}

/** What is reserved now. The append checks again under lock, so this may be stale. */
export async function readUsage({ orm }: Database, keys: readonly string[]): Promise<ReadonlyMap<string, Usage>> {
  const rows = await orm
    .select()
    .from(guards)
    .where(inArray(guards.key, [...keys]));
  return new Map(rows.map(({ key, ...usage }) => [key, usage]));
}

interface Change {
  readonly key: string;
  readonly by: Decimal;
  readonly max: string | undefined;
}

/** How an entry changes what its task has reserved. An erased task keeps its share for good. */
export function guardChanges({ before, after }: Entry): Change[] {
  const [was, is] = [before ? heldReservations(before) : [], heldReservations(after)];
  if (after.erased || (was.length === 0 && is.length === 0)) return [];
  const total = (held: readonly Reservation[], key: string) =>
    Decimal.sum(0, ...held.filter((share) => share.key === key).map(({ amount }) => amount));
  return [...new Set([...was, ...is].map(({ key }) => key))]
    .map((key) => ({
      key,
      by: total(is, key).minus(total(was, key)),
      // A late success after the end has happened already, and must be counted whatever the limit.
      max: after.end ? undefined : is.findLast((share) => share.key === key)?.max,
    }))
    .filter(({ by }) => !by.isZero());
}

export interface LockedGuards {
  /** Whether an entry fits beside those admitted before it. One that does not has lost a race, and is decided anew. */
  admit(entry: Entry): boolean;
  apply(winners: readonly Entry[]): Promise<void>;
}

export async function lockGuards(client: Queryable, entries: readonly Entry[]): Promise<LockedGuards> {
  const keys = [...new Set(entries.flatMap(guardChanges).map(({ key }) => key))];
  if (keys.length === 0) return { admit: () => true, apply: async () => {} };
  const { rows } = await client.query<{ key: string; used: string }>(
    `insert into plancommit.guards (key) select key from unnest($1::text[]) key order by key
     on conflict (key) do update set key = excluded.key returning key, used`,
    [keys],
  );
  const used = new Map(rows.map((row) => [row.key, new Decimal(row.used)]));
  const totalWith = ({ key, by }: Change) => by.plus(used.get(key) ?? 0);
  return {
    admit(entry) {
      // A release counts only once it is written, since it may yet lose its fence.
      const additions = guardChanges(entry).filter(({ by }) => by.isPositive());
      if (additions.some((change) => change.max !== undefined && totalWith(change).gt(change.max))) return false;
      for (const change of additions) used.set(change.key, totalWith(change));
      return true;
    },
    apply: (winners) => applyChanges(client, winners),
  };
}

async function applyChanges(client: Queryable, winners: readonly Entry[]): Promise<void> {
  const changes = winners.flatMap((entry) =>
    guardChanges(entry).map((change) => ({ ...change, task: entry.after.id })),
  );
  await client.query(
    `update plancommit.guards guard
     set used = used + change.amount, first_task = case when used = 0 then change.task else first_task end
     from (select key, sum(amount) as amount, (array_agg(task))[1] as task
           from unnest($1::text[], $2::numeric[], $3::uuid[]) as c(key, amount, task) group by key) change
     where guard.key = change.key`,
    [changes.map(({ key }) => key), changes.map(({ by }) => by.toFixed()), changes.map(({ task }) => task)],
  );
}
