import {
  JetStreamApiCodes,
  JetStreamApiError,
  type JetStreamClient,
  type JetStreamManager,
  jetstream,
  jetstreamManager,
  StorageType,
} from "@nats-io/jetstream";
import {
  type ConnectionOptions,
  connect,
  createInbox,
  type MsgHdrs,
  type NatsConnection,
} from "@nats-io/transport-node";
import { Fault, messageOfError } from "@plancommit/task";
import type { Logger } from "./log.ts";
import { createPublisher } from "./publisher.ts";
import type { Stream } from "./streams.ts";

export interface Bus {
  readonly connection: NatsConnection;
  readonly client: JetStreamClient;
  readonly manager: JetStreamManager;
  isConnected(): boolean;
  /** Creates the stream if it is not there. One that an operator has tuned is left as it is. */
  ensure(stream: Stream): Promise<void>;
  /** Resolves once NATS has stored the message. */
  publish(stream: Stream, subject: string, payload: string, headers?: MsgHdrs): Promise<void>;
}

const TIMEOUT_MS = 3000;

/** Waits for NATS however long it takes, and reconnects for ever. `urls` may list several servers, with commas. */
export async function connectBus(urls: string, log: Logger): Promise<Bus> {
  const options = connectionOptions(urls);
  const connection = await connect(options);
  const publishOnce = createPublisher(connection, createInbox(options.inboxPrefix), TIMEOUT_MS);
  const client = jetstream(connection, { timeout: TIMEOUT_MS });
  const manager = await jetstreamManager(connection, { timeout: TIMEOUT_MS, checkAPI: false });
  const isConnected = watchStatus(connection, log);
  const ensuring = new Map<string, Promise<void>>();

  async function create(stream: Stream): Promise<void> {
    try {
      await manager.streams.info(stream.name);
    } catch (error) {
      if (!(error instanceof JetStreamApiError) || error.code !== JetStreamApiCodes.StreamNotFound) throw error;
      await add(stream);
    }
  }

  async function add(stream: Stream): Promise<unknown> {
    const onDisk = { ...stream, storage: StorageType.File };
    // A cluster's nodes must remember what they agreed on when they restart.
    if (connection.info?.cluster) return manager.streams.add({ ...onDisk, num_replicas: 3 });
    return manager.streams.add(stream).catch((error) => {
      if (!(error instanceof JetStreamApiError) || stream.storage !== StorageType.Memory) throw error;
      log.warn({ stream: stream.name, cause: error.message }, "NATS refused a stream in memory, so it goes on disk");
      return manager.streams.add(onDisk);
    });
  }

  function ensure(stream: Stream): Promise<void> {
    const pending = ensuring.get(stream.name) ?? create(stream).finally(() => ensuring.delete(stream.name));
    ensuring.set(stream.name, pending);
    return pending;
  }

  const publish: Bus["publish"] = (stream, subject, payload, headers) => {
    if (!isConnected()) return Promise.reject(new Fault("bus_unavailable", "NATS is not connected."));
    // The usual cause of a failure is a stream that has vanished. Any other comes up again, and is reported.
    return publishOnce(subject, payload, headers).catch(() =>
      ensure(stream)
        .then(() => publishOnce(subject, payload, headers))
        .catch(unavailable),
    );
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
