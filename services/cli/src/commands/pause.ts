import type { Pause } from "@plancommit/api/workflow";
import { connect } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { Stop } from "../exit.ts";
import { localTime, print, printJson, printTable } from "../terminal.ts";

type Kind = Pause["kind"];

export async function pause(kind: Kind | undefined, name: string | undefined, options: JsonOption): Promise<void> {
  if (!kind) return report(await connect().listPauses(), options);
  if (!name) throw new Stop("usage", `Name the ${kind}: plancommit pause ${kind} NAME`);
  report(await connect().pause({ kind, name }), options);
}

export async function resume(kind: Kind, name: string, options: JsonOption): Promise<void> {
  report(await connect().resume({ kind, name }), options);
}

function report({ pauses }: { readonly pauses: readonly Pause[] }, { json }: JsonOption): void {
  const rows = pauses.map(({ kind, name, by, since }) => [kind, name, by, localTime(since)]);
  if (json) printJson({ pauses });
  else if (rows.length === 0) print("Nothing is paused.");
  else printTable(["paused", "name", "by", "since"], rows);
}
