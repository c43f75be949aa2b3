import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { chown, mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { freePort, LOOPBACK } from "./ports.ts";
import { findPostgres, installAdvice, PACKAGES } from "./programs.mjs";
import { keptSecret } from "./secret.ts";
import { type LocalServer, startServer } from "./server.ts";

export interface PostgresOptions {
  /** Holds the data, the password and the log. A second server on the same folder is refused. */
  readonly dir: string;
  readonly port?: number;
  /** Server settings, such as `{ max_connections: 300 }`. */
  readonly settings?: Readonly<Record<string, string | number | boolean>>;
}

interface Installation {
  readonly bin: string;
  /** Postgres refuses to run as root, so root runs it as this account. */
  readonly account?: { readonly uid: number; readonly gid: number };
}

const DEFAULT_SETTINGS = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: "",
  // A failed statement and its detail can quote users' text.
  log_min_error_statement: "panic",
  log_error_verbosity: "terse",
};

/** A private Postgres on loopback, at `postgres://postgres:PASSWORD@127.0.0.1:PORT/postgres`. */
export async function startPostgres({ dir, port: wantedPort, settings }: PostgresOptions): Promise<LocalServer> {
  const installation = findInstallation();
  const port = wantedPort ?? (await freePort());
  const password = await keptSecret(resolve(dir, "password"));
  const data = resolve(dir, "data");
  const logPath = resolve(dir, "postgres.log");
  if (!existsSync(data)) await initialize(installation, data, password, settings?.fsync !== "off");

  const args = Object.entries({ ...DEFAULT_SETTINGS, ...settings, port }).map(([key, value]) => `--${key}=${value}`);
  return startServer({
    name: "Postgres",
    url: `postgres://postgres:${password}@${LOOPBACK}:${port}/postgres`,
    port,
    logPath,
    readyLine: "ready to accept connections",
    // Ends every backend at once, without a checkpoint. SIGKILL would reach only their parent.
    crashSignal: "SIGQUIT",
    launch: (log) => run(installation, "postgres", data, log, (path) => ["-D", path, ...args]),
  });
}

function findInstallation(): Installation {
  const bin = findPostgres();
  if (!bin) {
    const { PG_BIN } = process.env;
    if (PG_BIN) throw new Error(`PG_BIN is ${PG_BIN}, which holds no program named postgres.`);
    throw new Error(`Postgres was not found. ${installAdvice(PACKAGES.postgres)}, or set PG_BIN to its bin folder.`);
  }
  if (process.getuid?.() !== 0) return { bin };
  const user = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
  const id = (flag: string) => Number(execFileSync("id", [flag, user], { encoding: "utf8" }));
  return { bin, account: { uid: id("-u"), gid: id("-g") } };
}

/** Works in a draft folder, so that an interrupted first run leaves no half-made database. */
async function initialize(installation: Installation, data: string, password: string, sync: boolean): Promise<void> {
  const draft = await mkdtemp(`${data}-`);
  try {
    await mkdir(join(draft, "data"));
    await writeFile(join(draft, "password"), password);
    const { account } = installation;
    if (account) for (const name of [".", "data", "password"]) await chown(join(draft, name), account.uid, account.gid);

    const initdb = run(installation, "initdb", draft, "pipe", (path) => [
      ...[`--pgdata=${path}/data`, `--pwfile=${path}/password`, "--username=postgres", "--auth=scram-sha-256"],
      ...["--encoding=UTF8", "--locale=C", ...(sync ? [] : ["--no-sync"])],
    ]);
    const [errors, [status]] = await Promise.all([initdb.stderr?.toArray(), once(initdb, "exit")]);
    if (status !== 0) throw new Error(`Postgres could not create its data in ${data}:\n${errors?.join("")}`);
    await rename(join(draft, "data"), data);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

/**
 * Another account may be unable to walk to the folder (under /root, say). So the program inherits the folder open, and
 * reaches it through that descriptor, with no permission loosened on the way.
 */
function run(
  { bin, account }: Installation,
  program: string,
  folder: string,
  stderr: number | "pipe",
  args: (folder: string) => string[],
): ChildProcess {
  const descriptor = openSync(folder, "r");
  try {
    return spawn(join(bin, program), args(account && process.platform === "linux" ? "/proc/self/fd/3" : folder), {
      ...account,
      cwd: "/",
      env: { PATH: process.env.PATH, LC_ALL: "C", TZ: "UTC" },
      detached: true,
      stdio: ["ignore", "ignore", stderr, descriptor],
    });
  } finally {
    closeSync(descriptor);
  }
}
