import type { Client } from "@plancommit/api/client";
import type { Task } from "@plancommit/api/task";
import type { Workflow } from "@plancommit/api/workflow";
import type { JsonObject } from "@plancommit/task/json";
import type { SubmitOptions } from "../commands/submit.ts";
import { connect } from "../connect.ts";
import { describeFailure, Stop } from "../exit.ts";
import { withProgress } from "../progress.ts";
import { isUnderWay, settle } from "../settle.ts";
import { counted, jsonText, note, print, printJson, styled } from "../terminal.ts";
import { exitCodeOf } from "../views/task.ts";
import { type Row, readRows } from "./rows.ts";

const AT_ONCE = 32;
// A full backlog or a restart is waited out for about two minutes.
const RETRIES = 28;

export async function submitFile(workflow: Workflow, path: string, given: JsonObject, options: SubmitOptions) {
  const rows = await readRows(workflow, path, given, options);
  if (options.dryRun) return preview(rows, options);

  const client = connect("submitter", RETRIES);
  // Ids grow with time, so a task that is not newer than this one was there before.
  const newest = (await client.listTasks({ workflow: workflow.name, limit: 1 })).tasks[0]?.id ?? "";
  const tasks = await send(client, workflow, rows);
  if (options.wait) await awaitAll(client, tasks, Date.now() + options.timeout * 1000);

  const results = rows.flatMap((row) => {
    const task = tasks.get(row);
    return task
      ? { line: row.line, id: task.id, repeated: task.id <= newest, status: task.status, output: task.output }
      : [];
  });
  const repeated = results.filter((result) => result.repeated).length;
  if (options.wait) process.exitCode = results.reduce((worst, { status }) => Math.max(worst, exitCodeOf(status)), 0);
  if (options.json) return printJson({ submitted: rows.length - repeated, repeated, tasks: results });
  print(`Submitted ${counted(rows.length - repeated, "task")} to ${workflow.name}.`);
  if (repeated > 0) print(`${counted(repeated, "row")} had been sent before. To send them afresh, give a new --key.`);
  if (options.wait) print(tally(results.map(({ status }) => status)));
}

function preview(rows: readonly Row[], { json }: SubmitOptions): void {
  if (json) printJson({ rows });
  else for (const { input, session } of rows) print(jsonText({ input, session }));
  note(`Checked ${counted(rows.length, "row")}, and sent none.`);
}

/** A refusal stops everything, so that no row overtakes an earlier one of its session. */
async function send(client: Client, { name }: Workflow, rows: readonly Row[]): Promise<Map<Row, Task>> {
  const tasks = new Map<Row, Task>();
  await withProgress("Submitting", rows.length, (advance) =>
    inSessionOrder(rows, async (row) => {
      const { input, session, key } = row;
      const request = { workflow: name, input, session, idempotency_key: key, priority: "bulk" } as const;
      const task = await client.submit(request).catch((error) => {
        const { exit, message } = describeFailure(error);
        throw new Stop(exit, `Line ${row.line}: ${message}\nRunning this again sends only the rows that are left.`);
      });
      tasks.set(row, task);
      advance();
    }),
  );
  return tasks;
}

async function awaitAll(client: Client, tasks: Map<Row, Task>, deadline: number): Promise<void> {
  const held = new Set<string | undefined>();
  await withProgress("Waiting", tasks.size, (advance) =>
    inSessionOrder([...tasks.keys()], async (row) => {
      const now = await client.getTask({ id: tasks.get(row)?.id ?? "" });
      // Behind a task that waits for a person, there is nothing to wait for.
      const isHeld = now.waiting?.for === "turn" && held.has(row.session);
      const task = isHeld ? now : await settle(client, now, deadline - Date.now());
      if (!task.ended_at) held.add(row.session);
      tasks.set(row, task);
      advance();
    }),
  );
  if (Date.now() > deadline && [...tasks.values()].some(isUnderWay))
    note(styled("yellow", "The --timeout has passed."));
}

/** Several sessions at once, and each one's rows in turn. After a failure, no further row is begun. */
async function inSessionOrder(rows: readonly Row[], work: (row: Row) => Promise<void>): Promise<void> {
  const lanes = new Map<string | Row, Row[]>();
  for (const row of rows) lanes.get(row.session ?? row)?.push(row) ?? lanes.set(row.session ?? row, [row]);
  const waiting = lanes.values();
  const failures: unknown[] = [];
  async function worker(): Promise<void> {
    for (const lane of waiting) {
      for (const row of lane) if (failures.length === 0) await work(row).catch((error) => failures.push(error));
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  if (failures.length > 0) throw failures[0];
}

function tally(statuses: readonly string[]): string {
  const count = (status: string) => statuses.filter((each) => each === status).length;
  return [...new Set(statuses)].map((status) => `${count(status)} ${status}`).join(", ");
}
