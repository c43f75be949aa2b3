import type { Database, Queryable } from "../database.ts";
import { unnest } from "../unnest.ts";

export interface Delivery {
  readonly webhook: string;
  readonly eventId: string;
  readonly taskId: string | undefined;
  readonly body: string;
}

export interface Attempt {
  readonly eventId: string;
  readonly body: string;
  /** This one included. */
  readonly attempts: number;
  readonly ageMs: number;
}

const DELIVERIES = unnest<Delivery>("d", {
  webhook: ["text", ({ webhook }) => webhook],
  event_id: ["text", ({ eventId }) => eventId],
  task_id: ["uuid", ({ taskId }) => taskId],
  body: ["text", ({ body }) => body],
});

export async function insertDeliveries(client: Queryable, deliveries: readonly Delivery[]): Promise<void> {
  if (deliveries.length === 0) return;
  await client.query({
    name: "insert deliveries",
    text: `insert into plancommit.deliveries (webhook, event_id, task_id, body)
           select webhook, event_id, task_id, body from ${DELIVERIES.sql} on conflict do nothing`,
    values: DELIVERIES.values(deliveries),
  });
}

/** Takes what is due, and keeps it from other replicas for a while. If this one dies, it comes due again. */
export async function takeDeliveries(
  { keyed }: Database,
  webhook: string,
  limit: number,
  leaseMs: number,
): Promise<Attempt[]> {
  const { rows } = await keyed.query<Attempt>({
    name: "take deliveries",
    text: `
      update plancommit.deliveries set attempts = attempts + 1, due_at = now() + $3 * interval '1 millisecond'
      where webhook = $1 and event_id = any(array(
        select event_id from plancommit.deliveries where webhook = $1 and due_at <= now()
        order by due_at limit $2 for update skip locked))
      returning event_id as "eventId", body, attempts, date_part('epoch', now() - created_at) * 1000 as "ageMs"`,
    values: [webhook, limit, leaseMs],
  });
  return rows;
}

/** A delivery without `retryMs` is over. */
export async function settleDeliveries(
  { keyed }: Database,
  webhook: string,
  outcomes: readonly { readonly eventId: string; readonly retryMs?: number }[],
): Promise<void> {
  await keyed.query({
    name: "settle deliveries",
    text: `
      with outcome as (select * from unnest($2::text[], $3::float8[]) as outcome(id, retry_ms)), done as (
        delete from plancommit.deliveries using outcome where webhook = $1 and event_id = id and retry_ms is null)
      update plancommit.deliveries set due_at = now() + retry_ms * interval '1 millisecond'
      from outcome where webhook = $1 and event_id = id and retry_ms is not null`,
    values: [webhook, outcomes.map(({ eventId }) => eventId), outcomes.map(({ retryMs }) => retryMs)],
  });
}
