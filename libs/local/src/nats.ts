import { spawn } from "node:child_process";
import { rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { freePort, LOOPBACK } from "./ports.ts";
import { findNats, installAdvice, PACKAGES } from "./programs.mjs";
import { keptSecret } from "./secret.ts";
import { type LocalServer, startServer } from "./server.ts";

export interface NatsOptions {
  /** Holds the streams, the token and the log. NATS does not lock it, so give each server its own. */
  readonly dir: string;
  readonly port?: number;
  /** More arguments for nats-server. A configuration file given with `-c` brings its own logins. */
  readonly args?: readonly string[];
}

export interface LocalNats extends LocalServer {
  /** Kills the server, deletes every stream, and starts it again, empty. */
  wipe(): Promise<void>;
}

/** A private NATS with JetStream on loopback, at `nats://TOKEN@127.0.0.1:PORT`. */
export async function startNats({ dir, port: wantedPort, args = [] }: NatsOptions): Promise<LocalNats> {
  const program = findNats();
  if (!program) throw new Error(`nats-server was not found. ${installAdvice(PACKAGES.nats)}.`);
  const port = wantedPort ?? (await freePort());
  const token = await keptSecret(resolve(dir, "token"));
  const data = resolve(dir, "data");

  // In a file, because every user of the machine can read a process's arguments.
  const config = resolve(dir, "nats.conf");
  await writeFile(config, `authorization { token: "${token}" }\n`, { mode: 0o600 });

  const allArgs = ["-c", config, "-a", LOOPBACK, "-p", String(port), "-js", "-sd", data, ...args];
  const server = await startServer({
    name: "NATS",
    url: `nats://${token}@${LOOPBACK}:${port}`,
    port,
    logPath: resolve(dir, "nats.log"),
    readyLine: "Server is ready",
    crashSignal: "SIGKILL",
    launch: (log) => spawn(program, allArgs, { detached: true, stdio: ["ignore", log, log] }),
  });
  return Object.assign(server, {
    async wipe() {
      await server.crash();
      await rm(data, { recursive: true, force: true });
      await server.start();
    },
  });
}
