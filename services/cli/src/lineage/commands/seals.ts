import { existsSync } from "node:fs";
import { keptCheckpoints, readCheckpoints } from "@plancommit/audit/checkpoints";
import { trustedKeys } from "@plancommit/audit/keys";
import { rebuild as rebuildTables } from "@plancommit/audit/rebuild";
import { type Verification, verify as verifyLineage } from "@plancommit/audit/verify";
import { connect, type Database, plainError } from "@plancommit/store/database";
import { countTasks } from "@plancommit/store/lineage/history";
import { isMigrated } from "@plancommit/store/migrate";
import { AuditSection } from "@plancommit/workflow/operator/audit";
import { OPERATOR_FILE } from "@plancommit/workflow/text-file";
import type { JsonOption } from "../../declare/command.ts";
import { dataDirOf, withDevServers } from "../../dev-file.ts";
import { EXIT, Stop } from "../../exit.ts";
import { withProgress } from "../../progress.ts";
import { readDatabaseUrl } from "../../server-settings.ts";
import { loadOperatorWithStandIns } from "../../stand-ins.ts";
import { counted, print, printJson, printRows, styled } from "../../terminal.ts";

interface VerifyOptions extends JsonOption {
  readonly checkpoints?: readonly string[];
  readonly key?: readonly string[];
}

export async function verify({ checkpoints: files = [], key: keys, json }: VerifyOptions): Promise<void> {
  const dataDir = dataDirOf(process.env);
  const publicKeys = keys ?? (await ownKeys(dataDir));
  const checkpoints = (await Promise.all([keptCheckpoints(dataDir), ...files.map(readCheckpoints)])).flat();
  const result = await withDatabase(async (database) =>
    withProgress("Verifying", await countTasks(database), (advance) => {
      let done = 0;
      function onProgress(tasks: number): void {
        advance(tasks - done);
        done = tasks;
      }
      return verifyLineage(database, { publicKeys, checkpoints, onProgress });
    }),
  );
  if (!result.ok) process.exitCode = EXIT.refused;
  if (json) printJson({ ...result, public_keys: publicKeys });
  else printVerification(result, publicKeys);
}

export async function rebuild({ json }: JsonOption): Promise<void> {
  const result = await withDatabase(rebuildTables);
  if (result.unreadable.length > 0) process.exitCode = EXIT.refused;
  if (json) return printJson(result);
  print(`Rebuilt the analysts' tables for ${counted(result.tasks, "task")}.`);
  for (const id of result.unreadable) print(styled("red", id), " cannot be read, and its rows are as they were.");
}

async function ownKeys(dataDir: string): Promise<string[]> {
  const { audit } = existsSync(OPERATOR_FILE)
    ? await loadOperatorWithStandIns(".", process.env)
    : { audit: AuditSection.parse(undefined) };
  const keys = await trustedKeys(audit, dataDir);
  if (keys.length > 0) return keys;
  const advice = "Give the public key with --key, or set PLANCOMMIT_DATA_DIR to the audit service's.";
  throw new Stop("usage", `No key is known to check the seals with. ${advice}`);
}

async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T> {
  const database = connect(readDatabaseUrl(withDevServers(process.env)));
  try {
    if (!(await isMigrated(database)))
      throw new Stop("refused", "The database is not up to date. Run `plancommit migrate`.");
    return await work(database);
  } catch (error) {
    throw plainError(error);
  } finally {
    await database.close();
  }
}

function printVerification({ ok, findings, counts }: Verification, keys: readonly string[]): void {
  printRows(findings.map(({ task_id = "the chain", problem }) => [styled("red", task_id), problem]));
  const checked = `${counted(counts.tasks, "task")} and ${counted(counts.events, "event")} in ${counted(counts.blocks, "block")}`;
  const verdict = ok ? styled("green", "Intact") : styled("red", counted(counts.findings, "finding"));
  print(verdict, `: ${checked}, against ${counted(counts.checkpoints, "kept checkpoint")}.`);
  print(`Trusted keys: ${keys.join(", ")}`);
  if (counts.erased_tasks > 0) print(`${counted(counts.erased_tasks, "task")} erased, with the seals still whole.`);
  if (counts.unsealed_events > 0)
    print(`${counted(counts.unsealed_events, "event")} not sealed yet, and so not checked.`);
  if (counts.checkpoints === 0) print("Without a kept checkpoint, a chain whose end was cut off looks whole.");
}
