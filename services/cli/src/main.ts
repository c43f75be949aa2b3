import { createRequire } from "node:module";
import { Command } from "commander";
import { declareOperating } from "./declare/operating.ts";
import { declareProject } from "./declare/project.ts";
import { declareReview } from "./declare/review.ts";
import { declareTasks } from "./declare/tasks.ts";
import { declareWorkflows } from "./declare/workflows.ts";
import { EXIT_HELP, reportFailure } from "./exit.ts";
import { declareLineage } from "./lineage/declare.ts";

const { version } = createRequire(import.meta.url)("plancommit/package.json");

const program = new Command("plancommit")
  .description("A model proposes a plan; code and people review it; it is committed once.")
  .version(version)
  .enablePositionalOptions()
  .configureHelp({
    subcommandTerm: (command) => `${command.name()} ${command.usage().replace("[options]", "").trim()}`,
  })
  .exitOverride()
  .configureOutput({ outputError() {} })
  .addHelpText("after", `\nNew here? Run \`plancommit init\`, then \`plancommit dev\`.\n\n${EXIT_HELP}`);

declareProject(program.commandsGroup("Project:"));
declareTasks(program.commandsGroup("Tasks:"));
declareReview(program);
declareWorkflows(program.commandsGroup("Workflows:"));
declareLineage(program.commandsGroup("Lineage:"));
declareOperating(program.commandsGroup("Operating:"));
program.helpCommand(true);

await program.parseAsync().catch((error) => reportFailure(error, process.argv.includes("--json")));
