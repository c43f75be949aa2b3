import { AckPolicy, DeliverPolicy, JetStreamApiError } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import { type Bus, unavailable } from "@plancommit/runtime/bus";
import type { Host } from "@plancommit/runtime/host";
import { subjectToken } from "@plancommit/runtime/public-event";
import { PUBLIC_EVENTS } from "@plancommit/runtime/streams";
import { deleteScrubs, readScrubs, type Scrub } from "@plancommit/store/audit/erasure";
import { Fault } from "@plancommit/task";

const POLL_MS = 500;
const TASKS_AT_ONCE = 10_000;
const MESSAGES_AT_ONCE = 2000;

/** Deletes erased tasks' announcements from NATS. A task stays listed until that is done, whatever dies. */
export function startScrubbing({ bus, database, draining, every }: Host): void {
  every("erase announcements", POLL_MS, async () => {
    const bySubject = new Map<string, Scrub[]>();
    for (const scrub of await readScrubs(database, TASKS_AT_ONCE)) {
      const subject = `plancommit.events.*.${subjectToken(scrub.workflow)}.${subjectToken(scrub.submitter)}`;
      const scrubs = bySubject.get(subject) ?? [];
      scrubs.push(scrub);
      bySubject.set(subject, scrubs);
    }
    for (const [subject, scrubs] of bySubject) {
      for await (const seq of findAnnouncements(bus, subject, scrubs, draining)) await overwrite(bus, seq);
      await deleteScrubs(
        database,
        scrubs.map(({ id }) => id),
      );
    }
  });
}

/** NATS has no index by task, so this reads the headers of the subject's messages over the tasks' time. */
async function* findAnnouncements(bus: Bus, subject: string, scrubs: readonly Scrub[], signal: AbortSignal) {
  const ids = new Set(scrubs.map(({ id }) => id));
  const until = Math.max(...scrubs.map((scrub) => scrub.until?.getTime() ?? Infinity));
  const config = {
    filter_subject: subject,
    deliver_policy: DeliverPolicy.StartTime,
    opt_start_time: new Date(Math.min(...scrubs.map(({ since }) => since.getTime()))).toISOString(),
    ack_policy: AckPolicy.None,
    headers_only: true,
    mem_storage: true,
    inactive_threshold: nanos(60_000),
  };
  const info = await bus.manager.consumers.add(PUBLIC_EVENTS.name, config).catch(unavailable);
  const consumer = bus.client.consumers.getConsumerFromInfo(info);
  try {
    // Those that were there at the start: nothing more is announced of an erased task.
    for (let [read, left] = [0, info.num_pending]; left > 0; ) {
      if (signal.aborted) throw new Fault("shutting_down", "The process is stopping.");
      const before = read;
      for await (const message of await consumer.fetch({
        max_messages: Math.min(left, MESSAGES_AT_ONCE),
        expires: 2000,
      })) {
        if (message.info.deliverySequence !== ++read) unavailable("a message was lost on the way");
        if (message.info.timestampNanos / 1e6 > until) return;
        if (ids.has(message.headers?.get("Nats-Msg-Id").split(".")[0] ?? "")) yield message.seq;
        left = Math.min(left - 1, message.info.pending);
      }
      if (read === before) unavailable("the stream stopped short");
    }
  } finally {
    // One that is left behind goes by itself.
    await consumer.delete().catch(() => {});
  }
}

async function overwrite({ manager }: Bus, seq: number): Promise<void> {
  try {
    await manager.streams.deleteMessage(PUBLIC_EVENTS.name, seq, true);
  } catch (error) {
    // Another replica, or the stream's age limit, may have got there first.
    if (!(error instanceof JetStreamApiError && /not found|no message/.test(error.message))) unavailable(error);
  }
}
