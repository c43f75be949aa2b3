import type { Command } from "commander";
import { command, lazy, wholeNumber } from "./command.ts";

export function declareProject(program: Command): void {
  command(program, "init [folder]", "write a starter project, keeping any file that is there", [
    "init",
    "init my-project",
  ]).action(lazy(() => import("../commands/init.ts"), "run"));

  command(program, "dev", "run the project on a private NATS and Postgres, deploying on each save", [
    "dev",
    "dev --port 3000",
  ])
    .option("--port <port>", "for HTTP and the console (default: 8080, or a free one)", wholeNumber(0, 65_535))
    .action(lazy(() => import("../commands/dev.ts"), "run"));

  command(program, "check", "find the mistakes in the project's files, with no server", ["check", "check --strict"])
    .option("--strict", "count warnings as mistakes")
    .action(lazy(() => import("../commands/check.ts"), "run"));

  command(program, "types [workflow]", "write TypeScript types for the workflows' input and output", [
    "types > workflows.d.ts",
    "types support",
  ]).action(lazy(() => import("../commands/types.ts"), "run"));

  command(program, "doctor", "try the servers, models and tools, and say how to mend each", ["doctor"]).action(
    lazy(() => import("../commands/doctor.ts"), "run"),
  );
}
