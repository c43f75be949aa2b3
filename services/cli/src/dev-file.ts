import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";

/** What a running `dev` leaves for the other commands in its folder. Only its owner can read it. */
export interface DevFile {
  readonly pid: number;
  readonly url: string;
  readonly databaseUrl: string;
  readonly natsUrl: string;
  /** Two identities, since whoever submits a task may not review it. */
  readonly tokens: { readonly submitter: string; readonly reviewer: string };
}

export function dataDirOf(env: NodeJS.ProcessEnv): string {
  return resolve(env.PLANCOMMIT_DATA_DIR || ".plancommit");
}

export function devFilePath(env: NodeJS.ProcessEnv): string {
  return resolve(dataDirOf(env), "dev.json");
}

/** A file that a killed `dev` left behind is ignored, since its ports may be someone else's by now. */
export function runningDev(env: NodeJS.ProcessEnv): DevFile | undefined {
  if (!existsSync(devFilePath(env))) return undefined;
  const dev: DevFile = JSON.parse(readFileSync(devFilePath(env), "utf8"));
  return isAlive(dev.pid) ? dev : undefined;
}

/** The environment for a command that reaches Postgres or NATS itself. One that names its own servers is never mixed. */
export function withDevServers(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const dev = env.DATABASE_URL || env.NATS_URL || env.PLANCOMMIT_URL ? undefined : runningDev(env);
  return dev ? { ...env, DATABASE_URL: dev.databaseUrl, NATS_URL: dev.natsUrl } : env;
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
