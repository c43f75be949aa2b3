import { execFile, fork, spawn } from "node:child_process";
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { chmod, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { Pool } from "undici";
import { startNats } from "../../libs/local/src/nats.ts";
import { freePort } from "../../libs/local/src/ports.ts";
import { startPostgres } from "../../libs/local/src/postgres.ts";
import { until } from "../../libs/testkit/src/until.ts";
import { writeProject } from "./project.ts";

export type System = Awaited<ReturnType<typeof startSystem>>;

const COMMAND = resolve(process.env.PLANCOMMIT_BIN ?? "services/cli/bin/plancommit.mjs");

/** `serve all` on fresh servers with their default settings. */
export async function startSystem() {
  const dir = await mkdtemp(join(tmpdir(), "plancommit-scale-"));
  await chmod(dir, 0o755);
  const [postgres, nats] = [
    await startPostgres({ dir: join(dir, "postgres") }),
    await startNats({ dir: join(dir, "nats") }),
  ];
  const outside = fork(join(import.meta.dirname, "outside.ts"));
  const outsideUrl = `http://127.0.0.1:${(await once(outside, "message"))[0]}`;
  await writeProject(dir, outsideUrl);

  const [port, token] = [await freePort(), randomBytes(24).toString("hex")];
  const url = `http://127.0.0.1:${port}`;
  const servers = {
    DATABASE_URL: postgres.url,
    NATS_URL: nats.url,
    PLANCOMMIT_HTTP_PORT: String(port),
    PLANCOMMIT_GRPC_PORT: "0",
  };
  const options = {
    cwd: dir,
    env: { ...servers, PLANCOMMIT_ADMIN_TOKEN: token, PLANCOMMIT_TOKEN: token, PLANCOMMIT_URL: url },
  };
  const server = spawn(process.execPath, [COMMAND, "serve", "all"], {
    ...options,
    stdio: ["ignore", "ignore", "inherit"],
  });
  process.once("exit", () => server.kill("SIGKILL"));
  const cli = (...args: string[]) =>
    promisify(execFile)(process.execPath, [COMMAND, ...args], { ...options, maxBuffer: 2 ** 28 });
  await until(async () => (await fetch(`${url}/readyz`)).ok);
  await cli("deploy");

  const gateway = new Pool(url, { headersTimeout: 0 });
  const database = new pg.Pool({ connectionString: postgres.url, max: 2 });

  async function api(path: string, request?: object): Promise<string> {
    const headers = {
      authorization: `Bearer ${token}`,
      "content-type": "application/json",
      "idempotency-key": randomUUID(),
    };
    const { statusCode, body } = await gateway.request({
      path,
      headers,
      method: request ? "POST" : "GET",
      body: JSON.stringify(request),
    });
    if (statusCode >= 300) throw new Error(`${path} answered ${statusCode}: ${await body.text()}`);
    return body.text();
  }

  return {
    ...{ dir, url, token, outsideUrl, cli, api, database },
    /** Submits a task and waits for it to be committed. */
    async commit(text = "A refund.", workflow = "refund"): Promise<void> {
      const { status, reason } = JSON.parse(await api("/v1/tasks?wait=60s", { workflow, input: { text } }));
      if (status !== "committed") throw new Error(`A task is ${status}: ${reason}`);
    },
    /** Resolves when nothing is running, and all is audited. */
    drained: () =>
      until(async () => (await database.query("select from plancommit.heads where busy limit 1")).rowCount === 0, {
        timeoutMs: 900_000,
        intervalMs: 250,
      }),
    peakMb: () => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1]) / 1024,
    async stop(): Promise<void> {
      await Promise.all([gateway.close(), database.end()]);
      server.kill("SIGKILL");
      outside.kill();
      await Promise.all([postgres.crash(), nats.crash()]);
      await rm(dir, { recursive: true, force: true });
    },
  };
}
