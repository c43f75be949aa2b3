import type { Database } from "./database.ts";

/** How many tasks have not begun. */
export async function countQueued({ keyed }: Database): Promise<number> {
  const { rows } = await keyed.query<{ count: number }>(
    "select count(*)::int from plancommit.heads where (busy or turn = 'wanted') and status = 'queued'",
  );
  return rows[0]?.count ?? 0;
}

/** How many tasks hold a session's turn or are in line for it. */
export async function countInSession({ keyed }: Database, session: string): Promise<number> {
  const { rows } = await keyed.query<{ count: number }>(
    "select count(*)::int from plancommit.heads where session = $1 and (turn = 'wanted' or turn = 'held')",
    [session],
  );
  return rows[0]?.count ?? 0;
}
