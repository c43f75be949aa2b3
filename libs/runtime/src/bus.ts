import {
  JetStreamApiCodes,
  JetStreamApiError,
  type JetStreamClient,
  type JetStreamManager,
  type JetStreamPublishOptions,
  jetstream,
  jetstreamManager,
} from "@nats-io/jetstream";
import { type ConnectionOptions, connect, type NatsConnection } from "@nats-io/transport-node";
import { Fault, messageOfError } from "@plancommit/task";
import type { Logger } from "./log.ts";
import type { Stream } from "./streams.ts";

export interface Bus {
  readonly connection: NatsConnection;
  readonly client: JetStreamClient;
  readonly manager: JetStreamManager;
  isConnected(): boolean;
  /** Creates the stream if it is not there. One that an operator has tuned is left as it is. */
  ensure(stream: Stream): Promise<void>;
  /** Resolves once NATS has stored the message. */
  publish(stream: Stream, subject: string, payload: string, options?: Partial<JetStreamPublishOptions>): Promise<void>;
}

const TIMEOUT_MS = 3000;

/** Waits for NATS however long it takes, and reconnects for ever. `urls` may list several servers, with commas. */
export async function connectBus(urls: string, log: Logger): Promise<Bus> {
  const connection = await connect(connectionOptions(urls));
  const client = jetstream(connection, { timeout: TIMEOUT_MS });
  const manager = await jetstreamManager(connection, { timeout: TIMEOUT_MS, checkAPI: false });
  const isConnected = watchStatus(connection, log);
  const ensuring = new Map<string, Promise<void>>();

  async function create(stream: Stream): Promise<void> {
    try {
      await manager.streams.info(stream.name);
    } catch (error) {
      if (!(error instanceof JetStreamApiError) || error.code !== JetStreamApiCodes.StreamNotFound) throw error;
      await manager.streams.add({ ...stream, num_replicas: connection.info?.cluster ? 3 : 1 });
    }
  }

  function ensure(stream: Stream): Promise<void> {
    const pending = ensuring.get(stream.name) ?? create(stream).finally(() => ensuring.delete(stream.name));
    ensuring.set(stream.name, pending);
    return pending;
  }

  const publish: Bus["publish"] = async (stream, subject, payload, options) => {
    if (!isConnected()) throw new Fault("bus_unavailable", "NATS is not connected.");
    try {
      await client.publish(subject, payload, options);
    } catch {
      // The usual cause is a stream that has vanished. Any other comes up again, and is reported.
      await ensure(stream)
        .then(() => client.publish(subject, payload, options))
        .catch(unavailable);
    }
  };

  return { connection, client, manager, isConnected, ensure, publish };
}

export function unavailable(error: unknown): never {
  throw new Fault("bus_unavailable", `NATS is not available: ${messageOfError(error)}`);
}

/** The client ignores credentials in a URL: `user:password@` is a login, and `token@` a token. */
export function connectionOptions(urls: string): ConnectionOptions {
  const servers = urls.split(",").map((url) => new URL(url.includes("://") ? url.trim() : `nats://${url.trim()}`));
  const [user, pass] = [servers[0]?.username, servers[0]?.password].map((part) => decodeURIComponent(part ?? ""));
  return {
    servers: servers.map(({ host }) => host),
    ...(pass ? { user, pass, inboxPrefix: `_INBOX_${user}` } : user && { token: user }),
    ...(servers[0]?.protocol === "tls:" && { tls: {} }),
    name: "plancommit",
    waitOnFirstConnect: true,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    timeout: TIMEOUT_MS,
    pingInterval: 2000,
    // Each request would otherwise capture a stack trace, in case it fails.
    noAsyncTraces: true,
  };
}

function watchStatus(connection: NatsConnection, log: Logger): () => boolean {
  let connected = true;
  void (async () => {
    for await (const status of connection.status()) {
      if (status.type === "error") log.error({ cause: status.error.message }, "NATS refused something");
      if (status.type !== "disconnect" && status.type !== "reconnect") continue;
      connected = status.type === "reconnect";
      log.warn(connected ? "reconnected to NATS" : "lost the connection to NATS");
    }
  })();
  return () => connected && !connection.isClosed();
}
