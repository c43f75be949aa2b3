import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { startNats } from "@plancommit/local/nats";
import { freePort, LOOPBACK } from "@plancommit/local/ports";
import { startPostgres } from "@plancommit/local/postgres";
import { keptSecret } from "@plancommit/local/secret";
import { dataDirOf } from "../dev-file.ts";
import { Stop } from "../exit.ts";
import { readServerSettings, type ServerSettings } from "../server-settings.ts";

export type DevSettings = ServerSettings & { readonly adminToken: string };

/** Private servers under the data folder. Whatever the environment says of production's is ignored. */
export async function startServers(
  port: number | undefined,
): Promise<{ settings: DevSettings; stop(): Promise<void> }> {
  const dataDir = dataDirOf(process.env);
  const isNew = await mkdir(dataDir, { recursive: true, mode: 0o700 });
  if (isNew) await writeFile(join(dataDir, ".gitignore"), "*\n");
  if (port && !(await isFree(port))) throw new Stop("refused", `Port ${port} is taken. Give another, or no --port.`);

  // Postgres first: its lock on the folder also keeps a second NATS off the streams.
  const postgres = await startPostgres({ dir: join(dataDir, "postgres") });
  const servers = [postgres];
  const stop = async () => void (await Promise.all(servers.map((server) => server.stop())));
  try {
    const nats = await startNats({ dir: join(dataDir, "nats") });
    servers.push(nats);
    return { settings: await settingsFor(postgres.url, nats.url, port), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function settingsFor(databaseUrl: string, natsUrl: string, port: number | undefined): Promise<DevSettings> {
  const usual = readServerSettings({ ...process.env, DATABASE_URL: databaseUrl, NATS_URL: natsUrl });
  return {
    ...usual,
    host: LOOPBACK,
    httpPort: await orFree(port ?? usual.httpPort),
    grpcPort: await orFree(usual.grpcPort),
    healthPort: undefined,
    adminToken: await keptSecret(join(usual.dataDir, "admin.token")),
  };
}

async function orFree(port: number): Promise<number> {
  return port !== 0 && (await isFree(port)) ? port : freePort();
}

async function isFree(port: number): Promise<boolean> {
  const probe = createServer();
  try {
    await once(probe.listen(port, LOOPBACK), "listening");
    await once(probe.close(), "close");
    return true;
  } catch {
    return false;
  }
}
