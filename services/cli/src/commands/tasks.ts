import type { Client } from "@plancommit/api/client";
import type { RequestOf } from "@plancommit/api/operations";
import { connect, findTaskId, findWorkflow } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { EXIT, Stop } from "../exit.ts";
import { answerTo, settle, type TimeoutOption } from "../settle.ts";
import { counted, localTime, note, print, printJson, printTable } from "../terminal.ts";
import { exitCodeOf, printTask, statusPart } from "../views/task.ts";

export async function list({ json, ...filter }: JsonOption & RequestOf<"listTasks">): Promise<void> {
  const page = await connect().listTasks(filter);
  if (json) return printJson(page);
  if (page.tasks.length === 0) return print("No task was found.");
  printTable(
    ["task", "accepted", "workflow", "status", "submitter", "session"],
    page.tasks.map((task) => [
      task.id,
      localTime(task.accepted_at),
      task.workflow,
      statusPart(task.status),
      task.submitter,
      task.session ?? "",
    ]),
  );
  if (page.next) note(`For more, add --cursor ${page.next}`);
}

export async function answer(
  start: string,
  text: string,
  { digest, timeout, json }: JsonOption & TimeoutOption & { readonly digest?: string },
): Promise<void> {
  const client = connect();
  const request = answerTo(await client.getTask({ id: await findTaskId(client, start) }), text);
  const answered = await client.answerQuestion({ ...request, digest: digest ?? request.digest });
  const task = await settle(client, answered, timeout * 1000);
  printTask(task, json);
  if (request.answer !== "decline") process.exitCode = exitCodeOf(task.status);
}

interface CancelOptions extends JsonOption {
  readonly workflow?: string;
  readonly version?: string;
  readonly comment?: string;
}

export async function cancel(start: string | undefined, options: CancelOptions): Promise<void> {
  const { workflow, version, comment, json } = options;
  if (version && !start) return cancelVersion(connect(), version, options);
  if (!start || version || workflow) throw new Stop("usage", "Give either a task, or --version for all of its tasks.");
  const client = connect();
  printTask(await client.cancelTask({ id: await findTaskId(client, start), comment }), json);
}

async function cancelVersion(client: Client, start: string, { comment, json, ...options }: CancelOptions) {
  const workflow = (await findWorkflow(client, options.workflow)).name;
  const { versions } = await client.listVersions({ workflow });
  const [version, another] = new Set(versions.map(({ version }) => version).filter((each) => each.startsWith(start)));
  if (!version || another) {
    throw new Stop("usage", `${start} is not one version of ${workflow}. See \`plancommit versions ${workflow}\`.`);
  }
  const counts = await client.cancelTasks({ workflow, version, comment });
  if (counts.too_late > 0) process.exitCode = EXIT.refused;
  if (json) return printJson(counts);
  print(`Cancelled ${counted(counts.cancelled, "task")} of ${workflow} ${version}.`);
  if (counts.too_late > 0) print(`${counted(counts.too_late, "task")} had begun to take effect, and will go on.`);
}
