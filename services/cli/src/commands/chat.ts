import { randomBytes } from "node:crypto";
import { createInterface } from "node:readline";
import type { Client } from "@plancommit/api/client";
import type { Task } from "@plancommit/api/task";
import { connect, findWorkflow } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { describeFailure, EXIT } from "../exit.ts";
import { readFields, textFieldOf } from "../input.ts";
import { answerTo } from "../settle.ts";
import { jsonText, note, print, styled, write } from "../terminal.ts";
import { replyOf } from "../views/task.ts";

interface Options extends JsonOption {
  readonly session?: string;
  readonly input?: readonly string[];
}

export async function run(name: string | undefined, options: Options): Promise<void> {
  const { session = `chat-${randomBytes(4).toString("hex")}`, json } = options;
  const client = connect();
  const workflow = await findWorkflow(client, name);
  const given = await readFields("--input", options.input ?? [], workflow.input);
  const field = textFieldOf(workflow, given);
  const left = new AbortController();
  let last: Task | undefined;

  async function say(text: string): Promise<Task> {
    // In a chat, the workflow itself reads the next message as the answer.
    if (last?.question && workflow.mode !== "chat") return client.answerQuestion(answerTo(last, text));
    return client.submit({ workflow: workflow.name, session, input: { ...given, [field]: text } });
  }

  async function turn(text: string): Promise<Task> {
    const task = await hear(client, await say(text), json);
    const current = task.successor ? await hear(client, await client.getTask({ id: task.successor }), json) : task;
    if (current.status === "awaiting_review" || current.status === "in_doubt")
      tellLater(client, current, left.signal, json);
    return current;
  }

  note(styled("dim", `Talking to ${workflow.name} in the session ${session}. Ctrl-D leaves.`));
  for await (const text of typedLines()) last = await turn(text).catch(complain);
  left.abort();
}

async function* typedLines(): AsyncGenerator<string> {
  const lines = createInterface({ input: process.stdin, output: process.stdin.isTTY ? process.stderr : undefined });
  let isOpen = true;
  lines.on("SIGINT", () => process.exit(130));
  lines.on("close", () => {
    isOpen = false;
  });
  lines.prompt();
  for await (const text of lines) {
    if (text.trim() !== "") yield text;
    if (isOpen) lines.prompt();
  }
}

/** Prints a reply as it is written, and returns the task once it has ended or needs a person. */
async function hear(client: Client, task: Task, json: boolean | undefined): Promise<Task> {
  const written = new Map<number | undefined, string>();
  const slow = setTimeout(
    () => written.size > 0 || note(styled("dim", `(still waiting for ${task.id})`)),
    5000,
  ).unref();
  for await (const { kind, action, text = "", task: settled } of client.streamReply({ id: task.id })) {
    task = settled ?? task;
    if (json || kind === "settled") continue;
    if (kind === "start" && written.size > 0) print(styled("dim", written.get(action) ? " (starting again)" : ""));
    written.set(action, kind === "start" ? text : (written.get(action) ?? "") + text);
    write(process.stdout, text);
  }
  clearTimeout(slow);
  if (written.size > 0) print();
  if (task.successor) return task;
  if ([...written.values()].join("\n").trim() !== replyOf(task).trim() || json) tell(task, json);
  return task;
}

function tell(task: Task, json: boolean | undefined): void {
  print(json ? jsonText(task) : replyOf(task));
  if (task.status !== "committed" && !task.question) note(styled("dim", `(${task.status}: ${task.id})`));
}

function tellLater(client: Client, { id }: Task, signal: AbortSignal, json: boolean | undefined): void {
  client.wait(id, { until: "ended", signal }).then(
    (task) => tell(task, json),
    (error) => signal.aborted || complain(error),
  );
}

/** One message that fails does not end the conversation. */
function complain(error: unknown): undefined {
  const { exit, message } = describeFailure(error);
  note(styled("red", "error: "), message);
  process.exitCode = EXIT[exit];
}
