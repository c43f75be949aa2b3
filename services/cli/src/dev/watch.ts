import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { WorkflowSource } from "@plancommit/workflow/compile";
import { loadOperator, type Operator } from "@plancommit/workflow/operator";
import { OPERATOR_FILE } from "@plancommit/workflow/text-file";
import { readProjectWorkflows } from "../project.ts";
import { mistakeOf, type Report } from "./report.ts";

interface Project {
  /** The last one without a mistake. It is a new object only when its file has changed. */
  readonly operator: Operator;
  readonly sources: WorkflowSource[] | undefined;
}

// Polling survives editors that replace a file, and file systems that send no events.
const POLL_MS = 150;

/** The project as it is now, and again after each save. */
export async function* watchProject(report: Report, stopping: AbortSignal): AsyncGenerator<Project> {
  const orReport = <T>(reading: Promise<T>) => reading.catch((error) => void report(mistakeOf(error)));
  let operator: Operator | undefined;
  let sideFiles: string[] = [];
  let loaded: readonly string[] = [];
  const look = () => [stampOf([OPERATOR_FILE]), stampOf([...workflowFolder(), ...sideFiles])];

  for (let last = look(); !stopping.aborted; await sleep(POLL_MS)) {
    const stamps = look();
    // A save that is still under way is left for the next look.
    const isSteady = stamps.join() === last.join();
    last = stamps;
    if (!isSteady || stamps.join() === loaded.join()) continue;
    if (stamps[0] !== loaded[0]) operator = (await orReport(loadOperator(process.cwd(), process.env))) ?? operator;
    loaded = stamps;
    const sources = await orReport(readProjectWorkflows());
    // Those within the folder are watched already.
    if (sources) sideFiles = sources.flatMap(({ files }) => Object.keys(files)).flatMap(outsideFolder);
    if (operator) yield { operator, sources };
  }
}

function workflowFolder(): string[] {
  if (!existsSync("workflows")) return [];
  const names = readdirSync("workflows", { recursive: true, encoding: "utf8" });
  // An editor's swap and backup files change with every key.
  return names.filter((name) => !/(^|\/)[.#]|~$/.test(name)).map((name) => join("workflows", name));
}

function outsideFolder(path: string): string[] {
  const target = join("workflows", path.replaceAll("\\", "/"));
  return target.startsWith("workflows/") ? [] : [target];
}

function stampOf(paths: readonly string[]): string {
  const stamps = paths.map((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.isFile() ? `${path} ${stats.mtimeMs} ${stats.size}` : "";
  });
  return stamps.join("\n");
}
