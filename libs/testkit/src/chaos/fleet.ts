import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { openSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "@plancommit/local/ports";
import { SERVICES, type Service } from "@plancommit/task";
import { until } from "../until.ts";

export interface Replica {
  readonly service: Service;
  /** Answers `/readyz`, and for a gateway the API. */
  readonly url: string;
  start(): void;
  signal(signal: NodeJS.Signals): void;
  end(signal: NodeJS.Signals): Promise<void>;
  ready(): Promise<unknown>;
}

export interface FleetOptions {
  readonly command: string;
  readonly project: string;
  readonly dir: string;
  readonly env: NodeJS.ProcessEnv;
}

/** Two processes of each service. */
export async function startFleet(options: FleetOptions): Promise<Replica[]> {
  const replicas: Replica[] = [];
  for (const service of SERVICES)
    for (const number of [1, 2]) replicas.push(await createReplica(service, number, options));
  process.once("exit", () => replicas.map((replica) => replica.signal("SIGKILL")));
  for (const replica of replicas) replica.start();
  return replicas;
}

async function createReplica(
  service: Service,
  number: number,
  { command, project, dir, env }: FleetOptions,
): Promise<Replica> {
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}`;
  const ports =
    service === "gateway"
      ? { PLANCOMMIT_HTTP_PORT: port, PLANCOMMIT_GRPC_PORT: "0" }
      : { PLANCOMMIT_HEALTH_PORT: port };
  const log = openSync(join(dir, `${service}-${number}.log`), "a");
  let child: ChildProcess | undefined;
  const isRunning = () => child?.exitCode === null && child.signalCode === null;

  return {
    service,
    url,
    start() {
      if (!isRunning())
        child = spawn(command, ["serve", service], {
          cwd: project,
          env: { ...env, ...ports },
          stdio: ["ignore", log, log],
        });
    },
    signal: (signal) => void child?.kill(signal),
    async end(signal) {
      if (!child || !isRunning()) return;
      child.kill(signal);
      child.kill("SIGCONT");
      await once(child, "exit");
    },
    ready: () =>
      until(async () => (await fetch(`${url}/readyz`, { signal: AbortSignal.timeout(3000) })).ok, {
        timeoutMs: 120_000,
        intervalMs: 200,
      }),
  };
}
