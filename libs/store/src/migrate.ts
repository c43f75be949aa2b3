import { createRequire } from "node:module";
import path from "node:path";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { drizzle } from "drizzle-orm/node-postgres";
import { migrate as runMigrations } from "drizzle-orm/node-postgres/migrator";
import pg from "pg";
import { type Database, plainError } from "./database.ts";

const ROOT = path.dirname(createRequire(import.meta.url).resolve("plancommit/package.json"));
const CONFIG = {
  migrationsFolder: path.join(ROOT, "libs/store/migrations"),
  migrationsSchema: "plancommit_meta",
  migrationsTable: "migrations",
};

/** Brings the schema up to date. Drizzle takes no lock, so processes that start together queue on ours. */
export async function migrate(url: string): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 }).on("error", () => {});
  try {
    await client.connect();
    await client.query("select pg_advisory_lock(hashtext('plancommit.migrate'))");
    await runMigrations(drizzle(client), CONFIG);
  } catch (error) {
    throw plainError(error);
  } finally {
    await client.end();
  }
}

/** Whether every migration of this release has been applied. */
export async function isMigrated({ pool }: Database): Promise<boolean> {
  const table = await pool.query("select 1 where to_regclass('plancommit_meta.migrations') is not null");
  if (table.rowCount === 0) return false;
  const latest = readMigrationFiles(CONFIG).at(-1)?.folderMillis;
  const applied = await pool.query("select 1 from plancommit_meta.migrations where created_at >= $1", [latest]);
  return applied.rowCount !== 0;
}
