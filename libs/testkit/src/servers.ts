import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { type LocalNats, type NatsOptions, startNats } from "@plancommit/local/nats";
import pg from "pg";
import { afterAll, inject } from "vitest";
import type {} from "./global-setup.ts";
import { until } from "./until.ts";

const { root, dataDir, buildDir, postgresUrl } = inject("run");
const cleanUps: (() => Promise<void>)[] = [];

// Registered on import, so it runs after the test file's own hooks have closed their clients.
afterAll(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

/** The URL of a new, empty database, which lasts until the test file ends. */
export async function freshDatabase(): Promise<string> {
  const name = `test_${randomBytes(8).toString("hex")}`;
  await administer(`create database ${name}`);
  cleanUps.push(async () => {
    // Cutting a pool that is still open would raise an unhandled error. That database goes when the run ends.
    const clients = await administer(`select from pg_stat_activity where datname = '${name}'`);
    if (clients.rowCount === 0) await administer(`drop database if exists ${name} with (force)`);
  });
  return new URL(name, postgresUrl).href;
}

/** A new NATS, which lasts until the test file ends. */
export async function freshNats(options: Omit<NatsOptions, "dir"> = {}): Promise<LocalNats> {
  const nats = await startNats({ ...options, dir: await freshFolder() });
  cleanUps.push(nats.crash);
  return nats;
}

/** A new, empty folder, which lasts until the run ends. */
export function freshFolder(): Promise<string> {
  return mkdtemp(join(dataDir, "folder-"));
}

/** Options for `connect`, since nats.js ignores the credentials in a URL. */
export function natsOptions(url: string): { servers: string; token: string } {
  const { host, username } = new URL(url);
  return { servers: host, token: username };
}

/** The path of an executable `plancommit`, bundled from the source by whichever test of the run asks first. */
export async function builtCommand(): Promise<string> {
  const outDir = join(buildDir, "dist");
  const report = join(buildDir, "errors");
  const isFirst = (await mkdir(outDir, { recursive: true })) !== undefined;
  if (isFirst) {
    await writeFile(`${report}.draft`, await bundle(outDir));
    await rename(`${report}.draft`, report);
  }
  await until(() => existsSync(report));
  const errors = await readFile(report, "utf8");
  if (errors) throw new Error(`The command did not build:\n${errors}`);
  return join(outDir, "plancommit.mjs");
}

/** Gives the errors as text, for every worker that waits. */
async function bundle(outDir: string): Promise<string> {
  try {
    const args = ["--out-dir", outDir, "--no-clean", "--no-dts", "--logLevel", "error"];
    await promisify(execFile)(join(root, "node_modules/.bin/tsdown"), args, { cwd: root });
    await writeFile(join(outDir, "plancommit.mjs"), '#!/usr/bin/env node\nimport "./main.mjs";\n', { mode: 0o755 });
    return "";
  } catch (error) {
    return String(error);
  }
}

async function administer(statement: string): Promise<pg.QueryResult> {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  try {
    return await client.query(statement);
  } finally {
    await client.end();
  }
}
