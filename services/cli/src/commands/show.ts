import { connect, findTaskId } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { localTime, print, printJson } from "../terminal.ts";
import { printStanding } from "../views/task.ts";
import { printTimeline } from "../views/timeline.ts";

export async function run(start: string | undefined, { full, json }: JsonOption & { full?: boolean }): Promise<void> {
  const client = connect();
  const task = await client.getTask({ id: await findTaskId(client, start) });
  const { events } = await client.listEvents({ id: task.id });
  if (json) return printJson({ task, events });
  printStanding(task, {
    workflow: `${task.workflow} ${task.version}`,
    accepted: localTime(task.accepted_at),
    session: task.session,
    trace: task.trace_id,
  });
  print();
  printTimeline(events, full === true);
}
