import { and, count, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import type { Database } from "./database.ts";
import type { Ref } from "./heads.ts";
import { heads, tasks } from "./tables/journal.ts";

/** What is absent does not limit. */
export interface InboxScope {
  readonly queues?: readonly string[] | undefined;
  readonly workflows?: readonly string[] | undefined;
}

export interface InboxPlace {
  readonly rank: number;
  readonly id: string;
}

/** The tasks that wait for reviewers, in order. Its time does not depend on how many wait. */
export async function readInbox(
  { orm }: Database,
  { queues, workflows }: InboxScope,
  limit: number,
  after?: InboxPlace,
): Promise<(Ref & InboxPlace)[]> {
  const front = (queue: SQL) =>
    orm
      .select({ id: heads.id, seq: heads.seq, rank: sql`${heads.rank}`.mapWith(Number) })
      .from(heads)
      .where(and(queue, within(workflows), after && sql`(${heads.rank}, ${heads.id}) > (${after.rank}, ${after.id})`))
      .orderBy(heads.rank, heads.id)
      .limit(limit);
  // One statement for several queues could not read each in the order of its index.
  const fronts = await Promise.all(
    (queues?.map((name) => eq(heads.inbox, name)) ?? [isNotNull(heads.inbox)]).map(front),
  );
  return fronts
    .flat()
    .sort((left, right) => left.rank - right.rank || (left.id < right.id ? -1 : 1))
    .slice(0, limit);
}

export async function countInbox(
  { orm }: Database,
  { queues, workflows }: InboxScope,
): Promise<{ name: string; count: number }[]> {
  return orm
    .select({ name: sql<string>`${heads.inbox}`, count: count() })
    .from(heads)
    .where(and(queues ? inArray(heads.inbox, [...queues]) : isNotNull(heads.inbox), within(workflows)))
    .groupBy(heads.inbox)
    .orderBy(heads.inbox);
}

function within(workflows: readonly string[] | undefined): SQL | undefined {
  if (!workflows) return undefined;
  return sql`exists (select from ${tasks} where ${tasks.id} = ${heads.id} and ${inArray(tasks.workflow, [...workflows])})`;
}
