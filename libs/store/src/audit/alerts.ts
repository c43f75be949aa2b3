import { and, desc, eq, inArray, isNull, lt, sql } from "drizzle-orm";
import type { PoolClient } from "pg";
import { type Database, ormOn } from "../database.ts";
import { alerts } from "../tables/alerts.ts";

/** A rule that does not hold for a model, tool or workflow. */
export type Breach = Pick<typeof alerts.$inferInsert, "rule" | "subject" | "value" | "threshold" | "message">;

export type Alert = ReturnType<typeof alertOf>;

const LISTED = 200;

/**
 * Fires an alert for each new breach, and clears those that are over. It returns what it changed. Measures that were
 * taken before the last change are stale, and change nothing, so replicas cannot make an alert flap.
 */
export async function reconcileAlerts(
  client: PoolClient,
  breaches: readonly Breach[],
  measuredAt: string,
): Promise<Alert[]> {
  await client.query("select pg_advisory_xact_lock(hashtext('plancommit.alerts'))");
  const newer = await client.query("select from plancommit.alerts where greatest(fired_at, cleared_at) > $1", [
    measuredAt,
  ]);
  if (newer.rowCount !== 0) return [];
  const orm = ormOn(client);
  const firing = await orm.select().from(alerts).where(isNull(alerts.clearedAt));
  const isAmong = (others: readonly Breach[], { rule, subject }: Breach) =>
    others.some((other) => other.rule === rule && other.subject === subject);
  const begun = breaches.filter((breach) => !isAmong(firing, breach));
  const over = firing.filter((alert) => !isAmong(breaches, alert)).map(({ id }) => id);
  const fired = begun.length === 0 ? [] : await orm.insert(alerts).values(begun).returning();
  const cleared = await orm
    .update(alerts)
    .set({ clearedAt: sql`now()`, announced: false })
    .where(inArray(alerts.id, over))
    .returning();
  await orm.delete(alerts).where(lt(alerts.clearedAt, sql`now() - interval '90 days'`));
  return [...fired, ...cleared].map(alertOf);
}

/** The database's clock, which all replicas share. */
export async function readClock({ keyed }: Database): Promise<string> {
  return (await keyed.query("select now()::text")).rows[0].now;
}

export async function listAlerts({ orm }: Database): Promise<Alert[]> {
  const rows = await orm.select().from(alerts).orderBy(desc(alerts.clearedAt), desc(alerts.firedAt)).limit(LISTED);
  return rows.map(alertOf);
}

export function countFiring({ orm }: Database): Promise<number> {
  return orm.$count(alerts, isNull(alerts.clearedAt));
}

export async function readUnannounced({ orm }: Database): Promise<Alert[]> {
  const rows = await orm.select().from(alerts).where(eq(alerts.announced, false)).orderBy(alerts.firedAt);
  return rows.map(alertOf);
}

/** One that has cleared meanwhile stays to be announced. */
export async function markAnnounced({ orm }: Database, { id, cleared_at }: Alert): Promise<void> {
  const unchanged = cleared_at === null ? isNull(alerts.clearedAt) : undefined;
  await orm
    .update(alerts)
    .set({ announced: true })
    .where(and(eq(alerts.id, id), unchanged));
}

function alertOf({ id, rule, subject, message, value, threshold, firedAt, clearedAt }: typeof alerts.$inferSelect) {
  return {
    id,
    rule,
    subject,
    message,
    value,
    threshold,
    fired_at: firedAt.toISOString(),
    cleared_at: clearedAt?.toISOString() ?? null,
  };
}
