import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres } from "@plancommit/local/postgres";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    run: { readonly root: string; readonly dataDir: string; readonly buildDir: string; readonly postgresUrl: string };
  }
}

/** Gives one run of vitest its own Postgres and folders, so that several runs can share a checkout. */
export default async function setUp(project: TestProject): Promise<() => Promise<void>> {
  const { root } = project.config;
  const dataDir = await mkdtemp(join(tmpdir(), "plancommit-test-"));
  // Inside the checkout, where a bundle finds the packages that it imports.
  await mkdir(join(root, "node_modules/.cache"), { recursive: true });
  const buildDir = await mkdtemp(join(root, "node_modules/.cache/plancommit-test-"));
  const postgres = await startPostgres({
    dir: join(dataDir, "postgres"),
    settings: { fsync: "off", full_page_writes: "off", max_connections: 400 },
  });
  project.provide("run", { root, dataDir, buildDir, postgresUrl: postgres.url });

  return async () => {
    await postgres.crash();
    for (const dir of [dataDir, buildDir]) await rm(dir, { recursive: true, force: true });
  };
}
