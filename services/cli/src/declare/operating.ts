import type { Command } from "commander";
import { print, printJson } from "../terminal.ts";
import { collect, command, group, lazy } from "./command.ts";

export function declareOperating(program: Command): void {
  command(program, "serve", "run services in production, on DATABASE_URL and NATS_URL", [
    "serve all",
    "serve planner reviewer",
  ])
    .argument("<service...>", "gateway, planner, reviewer, committer, tool-executor, audit, or all")
    .action(lazy(() => import("../commands/serve.ts"), "run"));

  command(program, "migrate", "bring the database at DATABASE_URL up to date", ["migrate"]).action(async ({ json }) => {
    await (await import("../commands/migrate.ts")).run();
    if (json) printJson({ migrated: true });
    else print("The database is up to date.");
  });

  declareTokens(group(program, "token", "make, list and revoke tokens", ["token create ana --role reviewer"]));
}

function declareTokens(token: Command): void {
  const load = () => import("../commands/token.ts");
  command(token, "create <name>", "make a token, and print only its secret", [
    "token create shop --role submitter --workflow support",
    "token create ana --role reviewer --queue refunds --expires 30d",
  ])
    .requiredOption("--role <role>", "submitter, reviewer, analyst or admin (repeatable)", collect)
    .option("--queue <name>", "limit a reviewer to this queue (repeatable)", collect)
    .option("--workflow <name>", "limit the token to this workflow (repeatable)", collect)
    .option("--expires <duration>", "such as 12h or 30d (default: never)")
    .action(lazy(load, "create"));

  command(token, "list", "list the tokens, without their secrets", ["token list"]).action(lazy(load, "list"));

  command(token, "revoke <name>", "revoke the tokens of a name", ["token revoke ana"])
    .option("--id <id>", "only this one of them")
    .action(lazy(load, "revoke"));
}
