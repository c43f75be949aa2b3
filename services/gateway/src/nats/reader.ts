import { randomUUID } from "node:crypto";
import type { JsMsg } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import { startPulling } from "@plancommit/runtime/pull";
import { SUBMISSIONS } from "@plancommit/runtime/streams";
import { Fault } from "@plancommit/task";
import type { Gateway } from "../gateway.ts";
import { createIntake } from "./intake.ts";

const IN_FLIGHT = 512;
/** How long after its reader's last pull a consumer goes, and another gateway can take over. */
const INACTIVE_MS = 2000;
const NEXT_TERM_MS = 500;

/**
 * Reads submissions in stream order, whatever dies. A consumer that replicas share would deal one session's messages
 * to several of them, and redeliver a message after its successors. So each reader makes a consumer of its own. A work
 * queue allows only one, which makes it a lock, and a new one begins at the oldest message that is not stored yet.
 * After any failure the reader gives its consumer up, and the next begins there again.
 */
export function readSubmissions(gateway: Gateway): void {
  gateway.host.every("read submissions", NEXT_TERM_MS, () => readForOneTerm(gateway));
}

async function readForOneTerm(gateway: Gateway): Promise<void> {
  const { bus, log, draining } = gateway.host;
  const name = `gateway-${randomUUID()}`;
  const intake = createIntake(gateway);
  const broken = new AbortController();
  let [delivered, inFlight] = [0, 0];

  async function handle(message: JsMsg): Promise<void> {
    inFlight++;
    if (message.info.deliverySequence !== ++delivered) {
      broken.abort(new Fault("bus_unavailable", "NATS lost a delivery, or its consumer."));
    }
    try {
      await intake(message, broken);
    } finally {
      inFlight--;
    }
  }

  const pulling = startPulling(bus, log, AbortSignal.any([draining, broken.signal]), {
    stream: SUBMISSIONS,
    consumer: { durable_name: name, inactive_threshold: nanos(INACTIVE_MS) },
    room: () => IN_FLIGHT - inFlight,
    handle,
  });
  await pulling.stopped;
  if (pulling.isAttached() && bus.isConnected()) await bus.manager.consumers.delete(SUBMISSIONS.name, name);
  broken.signal.throwIfAborted();
}
