import { Argument, type Command } from "commander";
import { command, lazy } from "./command.ts";

const CONSENT = ["--allow-breaking-input", "go on even if input that callers send today may no longer pass"] as const;

export function declareWorkflows(program: Command): void {
  const versions = () => import("../commands/versions.ts");
  const pauses = () => import("../commands/pause.ts");
  const kind = (name: string) => new Argument(name).choices(["workflow", "tool"]);

  command(program, "deploy", "make the project's workflows current: all of them, or none", [
    "deploy",
    "deploy --dry-run",
    "deploy --allow-breaking-input",
  ])
    .option("--dry-run", "check and show the differences, and change nothing")
    .option("--force", "go on even if plans that a person rejected or edited would now pass")
    .option("--no-replay", "do not replay recent tasks first")
    .option(...CONSENT)
    .action(lazy(() => import("../commands/deploy.ts"), "run"));

  command(program, "versions [workflow]", "list a workflow's deployments", ["versions support"]).action(
    lazy(versions, "list"),
  );

  command(program, "rollback [workflow]", "make an earlier version current again", [
    "rollback support",
    "rollback support --to 3f9a1c",
  ])
    .option("--to <version>", "a version or its start (default: the one before the current)")
    .option(...CONSENT)
    .action(lazy(versions, "rollback"));

  command(program, "retire <workflow>", "take no more tasks for a workflow", ["retire support"]).action(
    lazy(versions, "retire"),
  );

  command(program, "pause", "hold a workflow's or a tool's effects; alone, list the pauses", [
    "pause tool payments.refund",
    "pause workflow support",
    "pause",
  ])
    .addArgument(kind("[kind]"))
    .argument("[name]")
    .action(lazy(pauses, "pause"));

  command(program, "resume", "end a pause", ["resume tool payments.refund"])
    .addArgument(kind("<kind>"))
    .argument("<name>")
    .action(lazy(pauses, "resume"));
}
