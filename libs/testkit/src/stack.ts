import { type ChildProcess, execFile, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "@plancommit/local/ports";
import { stringifyJson } from "@plancommit/task";
import pg from "pg";
import { afterAll } from "vitest";
import { builtCommand, freshDatabase, freshFolder, freshNats } from "./servers.ts";
import { until } from "./until.ts";

export interface StackOptions {
  /** A project's folder, or the files of one by their paths. */
  readonly project: string | Readonly<Record<string, string>>;
  /** What each process serves. */
  readonly processes?: readonly string[];
  /** A database that holds something already. */
  readonly databaseUrl?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export type Stack = Awaited<ReturnType<typeof startStack>>;

const running = new Set<ChildProcess>();
afterAll(() => Promise.all([...running].map((child) => end(child, "SIGKILL"))));

/** The built command on its own NATS and database, with the project deployed. It lasts until the test file ends. */
export async function startStack({ project, processes = ["all"], env: extraEnv, ...given }: StackOptions) {
  const [command, databaseUrl, nats, dataDir] = await Promise.all([
    builtCommand(),
    given.databaseUrl ?? freshDatabase(),
    freshNats(),
    freshFolder(),
  ]);
  const dir = typeof project === "string" ? project : await writeProject(project);
  const [httpPort, grpcPort] = [await freePort(), await freePort()];
  const url = `http://127.0.0.1:${httpPort}`;
  const adminToken = randomBytes(24).toString("hex");
  const env = {
    PATH: process.env.PATH,
    DATABASE_URL: databaseUrl,
    NATS_URL: nats.url,
    PLANCOMMIT_ADMIN_TOKEN: adminToken,
    PLANCOMMIT_TOKEN: adminToken,
    PLANCOMMIT_URL: url,
    PLANCOMMIT_HTTP_PORT: String(httpPort),
    PLANCOMMIT_GRPC_PORT: String(grpcPort),
    PLANCOMMIT_DATA_DIR: dataDir,
    ...extraEnv,
  };
  const children = new Map<string, ChildProcess>();
  let log = "";

  const stack = {
    ...{ url, grpcPort, adminToken, databaseUrl, nats, dir, dataDir, env, command },
    /** All that the processes have printed. */
    log: () => log,
    /** Runs the command in the project's folder. It rejects on a non-zero exit, with `code`, `stdout` and `stderr`. */
    cli: (...args: string[]) => promisify(execFile)(command, args, { cwd: dir, env, maxBuffer: 2 ** 26 }),
    token: async (name: string, role: string) =>
      (await stack.cli("token", "create", name, "--role", role)).stdout.trim(),

    /** `planner#2` is a second planner. */
    async start(name: string): Promise<void> {
      const child = spawn(command, ["serve", ...name.replace(/#.*/, "").split(" ")], { cwd: dir, env });
      let printed = "";
      const keep = (chunk: Buffer) => {
        printed += chunk;
        log += chunk;
      };
      child.stdout.on("data", keep);
      child.stderr.on("data", keep);
      running.add(child);
      children.set(name, child);
      await until(() => printed.includes('"serving"') || child.exitCode !== null);
      if (child.exitCode !== null) throw new Error(`${name} did not start:\n${printed}`);
    },
    signal: (name: string, signal: NodeJS.Signals) => void children.get(name)?.kill(signal),
    stop: (name: string, signal: NodeJS.Signals = "SIGTERM") => end(children.get(name), signal),

    async api(method: string, path: string, body?: unknown, token = adminToken, headers: Record<string, string> = {}) {
      const response = await fetch(url + path, {
        method,
        headers: {
          authorization: `Bearer ${token}`,
          ...(body !== undefined && { "content-type": "application/json" }),
          ...headers,
        },
        body: body === undefined || typeof body === "string" ? body : stringifyJson(body),
      });
      const text = await response.text();
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        text,
        body: text ? JSON.parse(text) : undefined,
      };
    },
    /** Submits, and returns the task once it has ended or waits for a person. */
    settle: async (request: object, token = adminToken) =>
      (await stack.api("POST", "/v1/tasks?wait=30s", request, token)).body,
    task: async (id: string) => (await stack.api("GET", `/v1/tasks/${id}`)).body,
    reaches: (id: string, status: string) => until(() => stack.task(id).then((task) => task.status === status && task)),

    async sql(text: string, values: unknown[] = []) {
      const client = new pg.Client(databaseUrl);
      await client.connect();
      return (await client.query(text, values).finally(() => client.end())).rows;
    },
  };

  await Promise.all(processes.map(stack.start));
  await until(async () => (await fetch(`${url}/readyz`)).ok);
  await stack.cli("deploy");
  return stack;
}

export async function writeProject(files: Readonly<Record<string, string>>): Promise<string> {
  const dir = await freshFolder();
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await writeFile(join(dir, path), text);
  }
  return dir;
}

async function end(child: ChildProcess | undefined, signal: NodeJS.Signals): Promise<void> {
  if (!child || !running.delete(child) || child.exitCode !== null || child.signalCode !== null) return;
  child.kill(signal);
  await once(child, "exit");
}
