import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { jetstreamManager } from "@nats-io/jetstream";
import { connect as connectNats } from "@nats-io/transport-node";
import { createClient } from "@plancommit/api/client";
import { startNats } from "@plancommit/local/nats";
import { startPostgres } from "@plancommit/local/postgres";
import type { LocalServer } from "@plancommit/local/server";
import { connectionOptions } from "@plancommit/runtime/bus";
import { connect as connectPostgres } from "@plancommit/store/database";
import { isMigrated } from "@plancommit/store/migrate";
import { findGateway } from "../connect.ts";
import { runningDev, withDevServers } from "../dev-file.ts";
import { type Check, examine, PATIENCE_MS } from "./examine.ts";

/** The servers that the environment names or that `dev` runs. With none, the programs that `dev` needs. */
export function examineServers(env: NodeJS.ProcessEnv): Promise<Check[]> {
  const { DATABASE_URL: database, NATS_URL: nats } = withDevServers(env);
  const hasGateway = env.PLANCOMMIT_URL || runningDev(env);
  if (!database && !nats && !hasGateway) {
    const fix = "`plancommit dev` needs it. For servers that run elsewhere, set DATABASE_URL and NATS_URL.";
    return Promise.all([
      examine("Postgres", fix, () => tryStarting((dir) => startPostgres({ dir, settings: { fsync: "off" } }))),
      examine("NATS", fix, () => tryStarting((dir) => startNats({ dir }))),
    ]);
  }
  const checks = [
    database && examine("Postgres", "Start it, or mend DATABASE_URL.", () => probePostgres(database)),
    nats && examine("NATS", "Start it with JetStream (nats-server -js), or mend NATS_URL.", () => probeNats(nats)),
    hasGateway &&
      examine("gateway", "Run `plancommit serve all`, and check PLANCOMMIT_URL and PLANCOMMIT_TOKEN.", () =>
        probeGateway(env),
      ),
  ];
  return Promise.all(checks.filter((check) => check instanceof Promise));
}

async function tryStarting(start: (dir: string) => Promise<LocalServer>): Promise<string> {
  const dir = await mkdtemp(join(tmpdir(), "plancommit-doctor-"));
  try {
    await (await start(dir)).stop();
    return "installed, and starts for `plancommit dev`";
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

async function probePostgres(url: string): Promise<string> {
  const database = connectPostgres(url);
  try {
    const { rows } = await database.pool.query("show server_version");
    const schema = (await isMigrated(database)) ? "up to date" : "waiting for `plancommit migrate`";
    return `version ${rows[0].server_version}, ${schema}`;
  } finally {
    await database.close();
  }
}

async function probeNats(url: string): Promise<string> {
  const once = { waitOnFirstConnect: false, reconnect: false, timeout: PATIENCE_MS };
  const connection = await connectNats({ ...connectionOptions(url), ...once });
  try {
    await jetstreamManager(connection);
    return `version ${connection.info?.version}, with JetStream`;
  } finally {
    await connection.close();
  }
}

async function probeGateway(env: NodeJS.ProcessEnv): Promise<string> {
  const gateway = findGateway(env, "submitter");
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const ready = await fetch(`${gateway.url.replace(/\/$/, "")}/readyz`, { signal });
  const words = await ready.text();
  if (!ready.ok) throw new Error(`${gateway.url} is not ready: ${words.slice(0, 200)}`);
  const { name, roles } = await createClient({ ...gateway, retries: 0 }).getCaller({}, { signal });
  return `ready at ${gateway.url}, where you are ${name} (${roles.join(", ")})`;
}
