import { connect } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { print, printJson, styled } from "../terminal.ts";
import { fieldsText, printFields } from "../views/task.ts";

type Options = JsonOption & { readonly submitter?: string };

export async function show(session: string, { submitter, json }: Options): Promise<void> {
  const found = await connect().getSession({ session, submitter });
  if (json) return printJson(found);
  if (found.workflows.length === 0) print(`The session ${session} remembers nothing.`);
  for (const { workflow, version, variables, summary, tasks } of found.workflows) {
    print(styled("bold", workflow), ` ${version}`);
    printFields({ variables: fieldsText(variables) || "none", summary, "latest tasks": tasks.join("\n") });
  }
}

export async function reset(session: string, { submitter, json }: Options): Promise<void> {
  await connect().resetSession({ session, submitter });
  if (json) printJson({ session, reset: true });
  else print(`The session ${session} starts afresh. Its tasks stay in the lineage.`);
}
