import { setTimeout as sleep } from "node:timers/promises";
import { AckPolicy, type Consumer, type ConsumerConfig, type JsMsg } from "@nats-io/jetstream";
import { nanos } from "@nats-io/transport-node";
import { afterReads } from "@plancommit/store/batcher";
import { messageOfError } from "@plancommit/task";
import type { Bus } from "./bus.ts";
import type { Logger } from "./log.ts";
import type { Stream } from "./streams.ts";

export interface Pull {
  readonly stream: Stream;
  readonly consumer: Partial<ConsumerConfig> & { readonly durable_name: string };
  /** How many more messages can be started now. Pulling no more than that keeps any from waiting out its ack time. */
  room(): number;
  /** The message is acknowledged when this resolves, and comes again if it rejects. It is called in delivery order. */
  handle(message: JsMsg): Promise<void>;
}

export interface Pulling {
  /** False while the consumer is missing or out of reach. */
  isAttached(): boolean;
  /** Resolves after the signal, once every message taken has been dealt with. */
  readonly stopped: Promise<void>;
}

const ACK_WAIT_MS = 5000;
const EXPIRES_MS = 2000;
const RETRY_MS = 250;
const FULL_MS = 5;

/** The one consumer loop. It creates its stream and consumer again whenever they have vanished. */
export function startPulling(bus: Bus, log: Logger, signal: AbortSignal, pull: Pull): Pulling {
  const held = new Map<JsMsg, Promise<void>>();
  let consumer: Consumer | undefined;

  function take(message: JsMsg): void {
    const settled = pull
      .handle(message)
      .then(afterReads)
      .then(
        () => message.ack(),
        (err) => {
          log.warn({ err, stream: pull.stream.name }, "a message will be tried again");
          message.nak(1000);
        },
      );
    held.set(
      message,
      settled.finally(() => held.delete(message)),
    );
  }

  async function fetchSome(): Promise<void> {
    const room = pull.room();
    if (room <= 0) return sleep(FULL_MS);
    consumer ??= await attach(bus, pull);
    const messages = await consumer.fetch({ max_messages: room, expires: EXPIRES_MS });
    for await (const message of messages) take(message);
  }

  async function run(): Promise<void> {
    const heartbeat = setInterval(() => {
      for (const message of held.keys()) message.working();
    }, ACK_WAIT_MS / 3).unref();
    while (!signal.aborted) {
      await fetchSome().catch((error) => {
        if (consumer) log.warn({ stream: pull.stream.name, cause: messageOfError(error) }, "lost a consumer");
        consumer = undefined;
        return sleep(RETRY_MS);
      });
    }
    await Promise.all(held.values());
    clearInterval(heartbeat);
  }

  return { isAttached: () => consumer !== undefined, stopped: run() };
}

async function attach(bus: Bus, { stream, consumer }: Pull): Promise<Consumer> {
  await bus.ensure(stream);
  const config = {
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(ACK_WAIT_MS),
    max_ack_pending: 100_000,
    ...consumer,
  };
  return bus.client.consumers.getConsumerFromInfo(await bus.manager.consumers.add(stream.name, config));
}
