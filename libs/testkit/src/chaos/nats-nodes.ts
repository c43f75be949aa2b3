import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { jetstream } from "@nats-io/jetstream";
import { connect } from "@nats-io/transport-node";
import { type LocalNats, startNats } from "@plancommit/local/nats";
import { freePort } from "@plancommit/local/ports";
import { connectionOptions } from "@plancommit/runtime/bus";
import { PUBLIC_EVENTS } from "@plancommit/runtime/streams";
import { until } from "../until.ts";

export interface NatsNodes {
  readonly url: string;
  readonly nodes: readonly LocalNats[];
  /** Empties a lone server, having first read the public events that it holds. */
  wipe(): Promise<void>;
  /** The id of every public event that NATS has ever stored. */
  announced(): Promise<ReadonlySet<string>>;
}

export async function startNatsNodes(dir: string, count: number): Promise<NatsNodes> {
  const nodes = count === 1 ? [await startNats({ dir: join(dir, "nats") })] : await startCluster(dir, count);
  const url = nodes.map((node) => node.url).join(",");
  const announced = new Set<string>();
  return {
    url,
    nodes,
    async wipe() {
      await nodes[0]?.crash();
      // On another port, so that no service adds to the stream while it is read.
      const copy = await startNats({ dir: join(dir, "nats") });
      await readEventIds(copy.url, announced).finally(copy.crash);
      await nodes[0]?.wipe();
    },
    announced: () => until(() => readEventIds(url, announced)),
  };
}

async function startCluster(dir: string, count: number): Promise<LocalNats[]> {
  const ports = await Promise.all(Array.from({ length: count }, freePort));
  const routes = ports.map((port) => `nats://127.0.0.1:${port}`).join(", ");
  return Promise.all(
    ports.map(async (port) => {
      const config = join(dir, `nats-${port}.conf`);
      await writeFile(
        config,
        `server_name: n${port}\ncluster { name: chaos, listen: "127.0.0.1:${port}", routes: [${routes}] }\n`,
      );
      return startNats({ dir: join(dir, `nats-${port}`), args: ["-c", config] });
    }),
  );
}

async function readEventIds(url: string, ids: Set<string>): Promise<Set<string>> {
  const connection = await connect(connectionOptions(url));
  try {
    const client = jetstream(connection);
    const names = await (await client.jetstreamManager()).streams.names().next();
    if (!names.includes(PUBLIC_EVENTS.name)) return ids;
    const consumer = await client.consumers.get(PUBLIC_EVENTS.name);
    if ((await consumer.info()).num_pending === 0) return ids;
    for await (const message of await consumer.consume({ max_messages: 2000 })) {
      ids.add(message.json<{ id: string }>().id);
      if (message.info.pending === 0) break;
    }
    return ids;
  } finally {
    await connection.close();
  }
}
