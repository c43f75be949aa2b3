import { DiscardPolicy, RetentionPolicy, StorageType, type StreamConfig } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import type { Queue } from "@plancommit/task";

export type Stream = Partial<StreamConfig> & { readonly name: string };

// At a limit NATS would otherwise drop the oldest work, where it should refuse the newest.
const WORK_QUEUE = { retention: RetentionPolicy.Workqueue, discard: DiscardPolicy.New } as const;

export function workSubject(queue: Queue): string {
  return `plancommit.work.${queue}`;
}

/**
 * A stream to each queue, since the age of its oldest message is how the sweeper tells waiting from lost. Memory is
 * enough, because the sweepers refill it from Postgres.
 */
export function workStream(queue: Queue): Stream {
  const name = `PLANCOMMIT_${queue.toUpperCase().replace("-", "_")}`;
  return { ...WORK_QUEUE, storage: StorageType.Memory, name, subjects: [workSubject(queue)] };
}

export const SUBMISSIONS: Stream = {
  ...WORK_QUEUE,
  name: "PLANCOMMIT_SUBMISSIONS",
  subjects: ["plancommit.tasks.submit.*"],
};

export const PUBLIC_EVENTS: Stream = {
  name: "PLANCOMMIT_EVENTS",
  subjects: ["plancommit.events.>", "plancommit.alerts.>", "plancommit.checkpoints"],
  max_age: nanos(7 * 24 * 3600 * 1000),
  duplicate_window: nanos(10_000),
};

/** Plain NATS, not stored: it only wakes callers who wait, and they look for themselves now and then. */
export const NOTICES = "plancommit.notices";
