import { type Command, InvalidArgumentError, Option } from "commander";
import { collect, command, lazy, wholeNumber } from "../declare/command.ts";

/** The commands that read or erase the lineage. */
export function declareLineage(program: Command): void {
  declareReplay(program);
  declareEval(program);
  declareLessons(program);
  declareAudit(program);
}

const MODEL = ["--model <name>", "plan with this model of plancommit.yaml, or with `matcher`"] as const;
const CONCURRENCY = ["--concurrency <count>", "how many wait for a model at once", wholeNumber(1, 1000), 8] as const;

function declareReplay(program: Command): void {
  const examples = ["replay", "replay support --since 7d", "replay support --model larger --last 200"];
  withSpan(
    command(program, "replay [workflow]", "list what the folder's workflows would change about past tasks", examples),
    10_000,
  )
    .option("--live", "ask the models again, and read-only tools for what was not recorded")
    .option(MODEL[0], `${MODEL[1]} (implies --live)`)
    .option(...CONCURRENCY)
    .addOption(
      choice("--against <what>", "`history` also lists what the deployed version would change", [
        "deployed",
        "history",
      ]),
    )
    .option("--list <count>", "how many changes of each kind to list", wholeNumber(0, 1_000_000), 20)
    .action(lazy(() => import("./commands/replay.ts"), "run"));
}

function declareEval(program: Command): void {
  command(program, "eval [files...]", "run files of cases (default: the folder evals), with no effect", [
    "eval",
    "eval cases.csv --samples 10 --min-accuracy 0.95",
    "eval evals/format.yaml --junit report.xml",
  ])
    .option(
      "-n, --samples <count>",
      "runs of each case, in the baseline and in the sampled pass",
      wholeNumber(1, 1000),
      3,
    )
    .option("--temperature <number>", "of the sampled pass", upTo(2), 0.7)
    .option("--min-accuracy <share>", "exit with 1 if the baseline is below this", upTo(1), 1)
    .option("--min-sampled <share>", "exit with 1 if the sampled pass is below this", upTo(1), 0)
    .option("--junit <path>", "also write JUnit XML")
    .option("--workflow <name>", "for the cases that name none")
    .option(...MODEL)
    .option(...CONCURRENCY)
    .option("--offline", "call no tool, not even a read-only one")
    .addOption(new Option("--decimal <mark>", "a table's decimal mark").choices(["point", "comma"]))
    .addOption(new Option("--dates <order>", "how a table spells 01/02/2026").choices(["dmy", "mdy"]))
    .option("--ignore-unknown", "leave out columns that are not known")
    .action(lazy(() => import("./commands/eval.ts"), "run"));
}

function declareLessons(program: Command): void {
  const over = (usage: string, summary: string, examples: string[]) =>
    withSpan(command(program, usage, summary, examples), 100_000);

  over("export [workflow]", "write reviewers' edits and rejections as JSON Lines", [
    "export --out evals/reviewed.jsonl",
    "export support --as training --since 30d > training.jsonl",
  ])
    .addOption(choice("--as <form>", "cases for `eval`, or chat examples for training", ["cases", "training"]))
    .option("-o, --out <path>", "a file, in place of standard output")
    .action(lazy(() => import("./commands/export.ts"), "run"));

  over("unknowns [workflow]", "group the requests that matched no intent", [
    "unknowns support",
    "unknowns support --label 1=change_address --label 3=refund",
  ])
    .option("--top <count>", "how many groups to list", wholeNumber(1, 1_000_000), 20)
    .option("--label <group=intent>", "print a group as that intent's examples (repeatable)", collect)
    .action(lazy(() => import("./commands/unknowns.ts"), "run"));

  over("calibrate [workflow]", "advise on confidence thresholds, from people's decisions", [
    "calibrate",
    "calibrate support --max-error 1%",
  ])
    .option("--max-error <share>", "the error rate to stay under", upTo(1), 0.05)
    .action(lazy(() => import("./commands/calibrate.ts"), "run"));
}

function declareAudit(program: Command): void {
  const seals = () => import("./commands/seals.ts");

  command(program, "report [workflow]", "show the stability scorecard", [
    "report",
    "report support --since 7d --by variant",
  ])
    .option("--since <time>", "such as 7d or 2027-03-01 (default: a day before the end)", moment)
    .option("--until <time>", "the end (default: now)", moment)
    .addOption(
      new Option("--by <group>", "add a row for each").choices([
        "workflow",
        "version",
        "variant",
        "model",
        "submitter",
      ]),
    )
    .action(lazy(() => import("./commands/report.ts"), "run"));

  command(program, "verify", "check that nothing in the lineage was changed, removed or inserted", [
    "verify",
    "verify --checkpoints kept.jsonl --key PUBLIC_KEY",
  ])
    .option("--checkpoints <path>", "kept elsewhere, beside the data directory's (repeatable)", collect)
    .option("--key <public-key>", "trust only this, not the installation's own keys (repeatable)", publicKey)
    .action(lazy(seals, "verify"));

  command(program, "erase [task]", "destroy the content of an ended task or a session", [
    "erase 01a2b3c4-d5e6 --yes",
    "erase --session user-17 --submitter shop --yes",
  ])
    .option("--session <name>", "a session and all its tasks")
    .option("--submitter <name>", "whose session it is, if several have one of that name")
    .option("--yes", "do it; it cannot be undone")
    .action(lazy(() => import("./commands/erase.ts"), "run"));

  command(program, "rebuild", "write the analysts' tables anew from the journal", ["rebuild"]).action(
    lazy(seals, "rebuild"),
  );
}

function withSpan(parent: Command, last: number): Command {
  return parent
    .option("--last <count>", "how many of each workflow's latest tasks to read", wholeNumber(1, 100_000_000), last)
    .option("--since <time>", "none from before this, such as 7d or 2027-03-01", moment);
}

/** The first is the default. */
function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).default(choices[0]);
}

function upTo(most: number): (text: string) => number {
  return (text) => {
    const value = Number.parseFloat(text) / (text.endsWith("%") ? 100 : 1);
    if (/^\d*\.?\d+%?$/.test(text) && value <= most) return value;
    throw new InvalidArgumentError(`Give a number from 0 to ${most}, such as 0.05 or 5%.`);
  };
}

const UNIT_MS: Readonly<Record<string, number>> = { m: 60_000, h: 3_600_000, d: 86_400_000 };

/** A time so long ago, or one in ISO 8601. Without a zone it is local, as are the times that commands print. */
function moment(text: string): string {
  const [, count, unit = ""] = /^(\d{1,5})([mhd])$/.exec(text) ?? [];
  const [, day, time = "T00:00"] = /^(\d{4}-\d\d-\d\d)([T ].+)?$/.exec(text) ?? [];
  const date = new Date(count ? Date.now() - Number(count) * (UNIT_MS[unit] ?? 0) : `${day}T${time.slice(1)}`);
  if ((count || day) && !Number.isNaN(date.getTime())) return date.toISOString();
  throw new InvalidArgumentError("Give a time such as 30m, 24h, 7d, 2027-03-01 or 2027-03-01T09:00Z.");
}

function publicKey(text: string, earlier?: readonly string[]): string[] {
  if (/^[\w-]{43}$/.test(text)) return collect(text, earlier);
  throw new InvalidArgumentError("Give the 43 characters that `verify` prints, and a checkpoint holds as `key`.");
}
