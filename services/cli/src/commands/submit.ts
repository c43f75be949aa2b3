import type { Workflow } from "@plancommit/api/workflow";
import { chooseWorkflow, connect } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { Stop } from "../exit.ts";
import { readFields, textFieldOf } from "../input.ts";
import type { Spelling } from "../records/cell.ts";
import { settle, type TimeoutOption } from "../settle.ts";
import { note, styled } from "../terminal.ts";
import { exitCodeOf, printTask } from "../views/task.ts";

export interface SubmitOptions extends JsonOption, TimeoutOption, Spelling {
  readonly input?: readonly string[];
  readonly session?: string;
  readonly key?: string;
  readonly wait?: boolean;
  readonly file?: string;
  readonly ignoreUnknown?: boolean;
  readonly dryRun?: boolean;
}

export async function run(
  first: string | undefined,
  second: string | undefined,
  options: SubmitOptions,
): Promise<void> {
  const { file, session, key, wait = true, timeout, json } = options;
  if (options.dryRun && file === undefined) throw new Stop("usage", "--dry-run goes with --file.");
  const client = connect();
  const { workflow, text } = readArguments((await client.listWorkflows()).workflows, first, second, options);
  const given = await readFields("--input", options.input ?? [], workflow.input);
  if (file !== undefined) return (await import("../submit/file.ts")).submitFile(workflow, file, given, options);

  const input = text === undefined ? given : { ...given, [textFieldOf(workflow, given)]: text };
  const accepted = await client.submit({ workflow: workflow.name, input, session, idempotency_key: key });
  if (!wait) return printTask(accepted, json);
  const slow = setTimeout(() => note(styled("dim", `Waiting for ${accepted.id}. Ctrl-C leaves it running.`)), 3000);
  const task = await settle(client, accepted, timeout * 1000).finally(() => clearTimeout(slow));
  printTask(task, json);
  process.exitCode = exitCodeOf(task.status);
}

/** A lone argument is the text, unless it names a workflow or the tasks come from a file. */
function readArguments(
  workflows: readonly Workflow[],
  first: string | undefined,
  second: string | undefined,
  { file, input }: SubmitOptions,
): { workflow: Workflow; text: string | undefined } {
  const isName = second !== undefined || file !== undefined || workflows.some(({ name }) => name === first);
  const [name, text] = isName ? [first, second] : [undefined, first];
  if (file !== undefined && text !== undefined) throw new Stop("usage", "Give either a text or --file.");
  if (file === undefined && input === undefined && !text?.trim()) {
    throw new Stop("usage", "Say what to submit: a text in quotes, --input or --file.");
  }
  return { workflow: chooseWorkflow(workflows, name), text };
}
