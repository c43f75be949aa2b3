import { type Client, createClient } from "@plancommit/api/client";
import type { Workflow } from "@plancommit/api/workflow";
import { type DevFile, runningDev } from "./dev-file.ts";
import { Stop } from "./exit.ts";

type Identity = keyof DevFile["tokens"];

/** A client for the gateway that the environment names, or else for the `dev` that runs in this folder. */
export function connect(identity: Identity = "submitter", retries = 3): Client {
  return createClient({ ...findGateway(process.env, identity), retries });
}

export function findGateway(env: NodeJS.ProcessEnv, identity: Identity): { url: string; token: string } {
  // The tokens of `dev` are never sent to an address that came from elsewhere.
  const dev = env.PLANCOMMIT_URL ? undefined : runningDev(env);
  const url = env.PLANCOMMIT_URL || dev?.url;
  const token = env.PLANCOMMIT_TOKEN?.trim() || dev?.tokens[identity];
  if (!url) {
    const advice = "Start `plancommit dev` in this folder, or set PLANCOMMIT_URL and PLANCOMMIT_TOKEN.";
    throw new Stop("unavailable", `No gateway is known. ${advice}`);
  }
  if (!/^https?:\/\/[^@]+$/i.test(url) || !URL.canParse(url)) {
    throw new Stop("usage", "PLANCOMMIT_URL must be an address without a login, such as http://127.0.0.1:8080.");
  }
  if (!token || !/^[!-~]+$/.test(token)) {
    throw new Stop("usage", "Set PLANCOMMIT_TOKEN to PLANCOMMIT_ADMIN_TOKEN, or to what `token create` printed.");
  }
  return { url, token };
}

/** A deployed workflow. Its name may be left out where there is only one. */
export async function findWorkflow(client: Client, name: string | undefined): Promise<Workflow> {
  return chooseWorkflow((await client.listWorkflows()).workflows, name);
}

export function chooseWorkflow<W extends { readonly name: string }>(all: readonly W[], name: string | undefined): W {
  const [chosen, another] = all.filter((workflow) => name === undefined || workflow.name === name);
  if (chosen && !another) return chosen;
  if (all.length === 0) throw new Stop("refused", "No workflow is deployed. Run `plancommit deploy`.");
  const lead = name === undefined ? "Name the workflow." : `There is no workflow named "${name}".`;
  throw new Stop("usage", `${lead} Choose from: ${all.map((workflow) => workflow.name).join(", ")}.`);
}

/** A task's whole id from the start of one. Without any, the newest task's. */
export async function findTaskId(client: Client, start: string | undefined): Promise<string> {
  if (start?.length === 36) return start;
  const [task, another] = (await client.listTasks({ id: start, limit: 2 })).tasks;
  if (!task) throw new Stop("refused", start ? `No task's id starts with ${start}.` : "There is no task yet.");
  if (another && start)
    throw new Stop("usage", `Several tasks start with ${start}, such as ${task.id} and ${another.id}.`);
  return task.id;
}
