import { type Command, Option } from "commander";
import { collect, command, group, lazy, wholeNumber } from "./command.ts";

export const TIMEOUT = ["--timeout <seconds>", "how long to wait for the task", wholeNumber(0, 86_400), 120] as const;
const INPUT = ["-i, --input <value>", "a JSON object, or key=value (repeatable)", collect] as const;

export function declareTasks(program: Command): void {
  declareSubmit(program);

  command(program, "chat [workflow]", "talk to a workflow in a session", [
    "chat",
    "chat assistant --session ana --input customer_id=C1",
  ])
    .option("-s, --session <name>", "go on with this session (default: a new one)")
    .option(...INPUT)
    .action(lazy(() => import("../commands/chat.ts"), "run"));

  command(program, "show [task]", "show a task's lineage as a timeline (default: the newest task)", [
    "show",
    "show 0199f3a2-7c41 --full",
  ])
    .option("--full", "shorten nothing, and add the models' raw replies")
    .action(lazy(() => import("../commands/show.ts"), "run"));

  declareOpenTasks(program);
  declareSessions(group(program, "session", "read or reset what a session remembers", ["session show ana"]));
}

function declareSubmit(program: Command): void {
  command(program, "submit [workflow] [text]", "submit a task, or a file of them", [
    'submit "When are you open on Saturday?"',
    'submit support "Refund 20 on A17" --input customer_id=C1 --session ana',
    `submit invoices --input '{"supplier": "Acme", "total": 120.5}' --key invoice-881 --no-wait`,
    "submit support --file tickets.csv",
  ])
    .option(...INPUT)
    .option("-s, --session <name>", "tasks of one session run one at a time, in order")
    .option("--key <key>", "the same key gives the same task; with --file, a new key sends the rows afresh")
    .option("--wait", "wait until it ends or needs a person (default, but for --file)")
    .option("--no-wait", "return as soon as it is stored")
    .option(...TIMEOUT)
    .optionsGroup("Many tasks:")
    .option("-f, --file <path>", "CSV with a header, or JSON Lines; running it again repeats nothing")
    .addOption(new Option("--decimal <mark>", "the file's decimal mark").choices(["point", "comma"]))
    .addOption(new Option("--dates <order>", "how the file spells 01/02/2026").choices(["dmy", "mdy"]))
    .option("--ignore-unknown", "leave out the columns that the workflow does not know")
    .option("--dry-run", "check the rows, and send none")
    .action(lazy(() => import("../commands/submit.ts"), "run"));
}

function declareOpenTasks(program: Command): void {
  const load = () => import("../commands/tasks.ts");
  command(program, "tasks", "list tasks, newest first", ["tasks", "tasks --status failed --workflow support"])
    .option("--workflow <name>", "only this workflow's")
    .option("--version <version>", "only this version's")
    .option("--status <status>", "such as awaiting_review, in_doubt or committed")
    .option("-s, --session <name>", "only this session's")
    .option("--submitter <name>", "only this caller's")
    .option("-n, --limit <count>", "how many", wholeNumber(1, 200), 20)
    .option("--cursor <cursor>", "go on after an earlier page")
    .action(lazy(load, "list"));

  command(program, "answer <task> <answer>", "answer a task's question: yes, no, an option's number, or words", [
    "answer 0199f3a2-7c41 yes",
    'answer 0199f3a2-7c41 "The order is A17"',
  ])
    .option("--digest <digest>", "the question's, so that the answer cannot reach a later one")
    .option(...TIMEOUT)
    .action(lazy(load, "answer"));

  command(program, "cancel [task]", "cancel a task that has had no effect, or a version's open tasks", [
    "cancel 0199f3a2-7c41",
    "cancel --workflow support --version 3f9a1c",
  ])
    .option("--workflow <name>", "with --version")
    .option("--version <version>", "cancel every open task of this version")
    .option("-m, --comment <text>", "kept in the lineage")
    .action(lazy(load, "cancel"));
}

function declareSessions(session: Command): void {
  const load = () => import("../commands/session.ts");
  const submitter = ["--submitter <name>", "whose session it is, if not yours"] as const;
  command(session, "show <name>", "show a session's variables and summary", ["session show ana"])
    .option(...submitter)
    .action(lazy(load, "show"));
  command(session, "reset <name>", "make a session forget its variables and history", ["session reset ana"])
    .option(...submitter)
    .action(lazy(load, "reset"));
}
