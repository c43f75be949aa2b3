import { connect, findWorkflow } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { counted, localTime, print, printJson, printTable, styled } from "../terminal.ts";
import { printRelease } from "../views/release.ts";

export async function list(name: string | undefined, { json }: JsonOption): Promise<void> {
  const client = connect();
  const { versions } = await client.listVersions({ workflow: (await findWorkflow(client, name)).name });
  if (json) return printJson({ versions });
  printTable(
    ["version", "when", "by", "what"],
    versions.map(({ version, at, by, kind, changes }, index) => [
      index === 0 ? styled("green", version) : version,
      localTime(at),
      by,
      `${kind}, ${counted(changes.length, "change")}${index === 0 ? " (current)" : ""}`,
    ]),
  );
}

export async function rollback(
  name: string | undefined,
  { to, allowBreakingInput, json }: JsonOption & { readonly to?: string; readonly allowBreakingInput?: boolean },
): Promise<void> {
  const client = connect();
  const workflow = (await findWorkflow(client, name)).name;
  const release = await client.rollback({ workflow, version: to, allow_breaking_input: allowBreakingInput });
  if (json) printJson(release);
  else printRelease(release);
}

export async function retire(workflow: string, { json }: JsonOption): Promise<void> {
  await connect().retire({ workflow });
  if (json) printJson({ retired: workflow });
  else print(`${workflow} takes no more tasks. Those that are open go on.`);
}
