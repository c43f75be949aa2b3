import type { Client } from "@plancommit/api/client";
import { connect, findTaskId } from "../../connect.ts";
import type { JsonOption } from "../../declare/command.ts";
import { Stop } from "../../exit.ts";
import { counted, print, printJson } from "../../terminal.ts";

interface Options extends JsonOption {
  readonly session?: string;
  readonly submitter?: string;
  readonly yes?: boolean;
}

export async function run(task: string | undefined, { session, submitter, yes, json }: Options): Promise<void> {
  if (!task === !session) throw new Stop("usage", "Name either a task or a --session.");
  const client = connect();
  const target: { id: string } | { session: string; submitter: string } = session
    ? { session, submitter: submitter ?? (await ownerOf(client, session)) }
    : { id: await findTaskId(client, task) };
  const what = "id" in target ? `task ${target.id}` : `${target.submitter}'s session ${session} and all its tasks`;
  if (!yes) throw new Stop("usage", `This would destroy the content of ${what} for good. Add --yes to go on.`);
  const { erased } = await ("id" in target ? client.eraseTask(target) : client.eraseSession(target));
  if (json) printJson({ erased });
  else print(`Erased ${session ? `the session ${session}, with ${counted(erased.length, "task")}` : what}.`);
}

/** Sessions belong to their submitters, so one name may stand for several, and the wrong one must never be guessed. */
async function ownerOf(client: Client, session: string): Promise<string> {
  const owners = new Set<string>();
  let cursor: string | undefined;
  do {
    const { tasks, next } = await client.listTasks({ session, cursor, limit: 200 });
    for (const { submitter } of tasks) owners.add(submitter);
    cursor = next ?? undefined;
  } while (cursor && owners.size < 2);
  const [owner, another] = owners;
  if (!owner) throw new Stop("refused", `No task belongs to a session named ${session}.`);
  if (another)
    throw new Stop("usage", `Both ${owner} and ${another} have a session named ${session}. Add --submitter.`);
  return owner;
}
