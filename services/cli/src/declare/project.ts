import type { Command } from "commander";
import { command, lazy } from "./command.ts";

export function declareProject(program: Command): void {
  command(program, "check", "find the mistakes in the project's files, with no server", ["check", "check --strict"])
    .option("--strict", "count warnings as mistakes")
    .action(lazy(() => import("../commands/check.ts"), "run"));
}
