import { readdir, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { Fault } from "@plancommit/task";
import { draftWorkflow } from "./compile/workflow.ts";
import { versionOf, type WorkflowSource } from "./source.ts";
import { isMissing, OPERATOR_FILE, readText } from "./text-file.ts";

export { versionOf };

const FOLDER = "workflows";

/** A project's workflows with their side files. Mistakes within one are left for `checkWorkflow` to report. */
export async function readWorkflows(dir: string): Promise<WorkflowSource[]> {
  const entries = (await unlessMissing(readdir(join(dir, FOLDER)))) ?? [];
  const owners = new Map<string, string>();
  const sources: WorkflowSource[] = [];
  for (const entry of entries.filter((name) => /^[^.].*\.ya?ml$/i.test(name)).sort()) {
    const file = `${FOLDER}/${entry}`;
    const text = await readText(join(dir, file), "workflow_invalid");
    const { draft } = draftWorkflow({ file, text, files: {} });
    const name = draft?.workflow.name;
    const owner = name && owners.get(name);
    if (owner) throw new Fault("workflow_invalid", `${owner} and ${file} are both named "${name}". Rename one.`);
    if (name) owners.set(name, file);
    sources.push({ file, text, files: await readSideFiles(dir, [...(draft?.sideFiles ?? [])]) });
  }
  return sources;
}

/** One that may not be read is left out, and so is reported at the line that names it. */
async function readSideFiles(dir: string, paths: readonly string[]): Promise<Record<string, string>> {
  const root = await realpath(dir);
  const files = new Map<string, string>();
  for (const path of paths) {
    const target = await unlessMissing(realpath(resolve(dir, FOLDER, path.replaceAll("\\", "/"))));
    if (target === undefined || !mayRead(relative(root, target)) || !(await stat(target)).isFile()) continue;
    files.set(path, await readText(target, "workflow_invalid"));
  }
  return Object.fromEntries(files);
}

/** Secrets live outside the project, in dotfiles and in the operator's file, and a prompt would send them away. */
function mayRead(path: string): boolean {
  return (
    !isAbsolute(path) && path.toLowerCase() !== OPERATOR_FILE && !path.split(sep).some((part) => part.startsWith("."))
  );
}

async function unlessMissing<T>(reading: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}
