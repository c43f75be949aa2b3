import type { Msg, MsgHdrs, NatsConnection } from "@nats-io/transport-node";

/** Resolves once a stream has stored the message. */
export type Publisher = (subject: string, payload: string, headers?: MsgHdrs) => Promise<void>;

interface Waiting {
  readonly sentAt: number;
  resolve(): void;
  reject(error: Error): void;
}

/**
 * Publishes to JetStream, with one subscription and one timer for all acknowledgements. The client's own `publish`
 * makes a timer and captures a stack trace for each, even when it succeeds, which costs more than the rest of a hop.
 */
export function createPublisher(connection: NatsConnection, inbox: string, timeoutMs: number): Publisher {
  const waiting = new Map<number, Waiting>();
  let sent = 0;

  function settle(number: number, failure: string | undefined): void {
    const message = waiting.get(number);
    waiting.delete(number);
    if (failure === undefined) message?.resolve();
    else message?.reject(new Error(failure));
  }

  const expiring = setInterval(() => {
    for (const [number, { sentAt }] of waiting) {
      if (sentAt > performance.now() - timeoutMs) break;
      settle(number, "no acknowledgement came in time");
    }
  }, timeoutMs / 6).unref();
  void connection.closed().then(() => {
    clearInterval(expiring);
    for (const number of waiting.keys()) settle(number, "the connection is closed");
  });
  connection.subscribe(`${inbox}.*`, {
    callback(error, ack) {
      if (!error) settle(Number(ack.subject.slice(inbox.length + 1)), failureIn(ack));
    },
  });

  return (subject, payload, headers) =>
    new Promise((resolve, reject) => {
      connection.publish(subject, Buffer.from(payload), { reply: `${inbox}.${++sent}`, ...(headers && { headers }) });
      waiting.set(sent, { sentAt: performance.now(), resolve, reject });
    });
}

function failureIn(ack: Msg): string | undefined {
  if (ack.headers?.code === 503) return "no stream takes the subject";
  try {
    const { error, seq } = ack.json<{ error?: { description?: string }; seq?: number }>();
    if (error) return error.description ?? "the stream refused it";
    if (seq) return undefined;
  } catch {
    // Any subscriber to the subject can answer.
  }
  return "the answer was not a stream's";
}
