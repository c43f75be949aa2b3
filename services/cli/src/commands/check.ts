import { checkWorkflow } from "@plancommit/workflow/check";
import { loadOperator } from "@plancommit/workflow/operator";
import type { JsonOption } from "../declare/command.ts";
import { EXIT } from "../exit.ts";
import { readProjectWorkflows } from "../project.ts";
import { counted, print, printJson } from "../terminal.ts";
import { printProblems } from "../views/release.ts";

export async function run({ strict, json }: JsonOption & { readonly strict?: boolean }): Promise<void> {
  const operator = await loadOperator(process.cwd(), process.env);
  const sources = await readProjectWorkflows();
  const problems = sources.flatMap((source) => checkWorkflow(source, operator));
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const ok = (strict ? problems.length : errors) === 0;
  if (!ok) process.exitCode = EXIT.refused;
  if (json) return printJson({ ok, files: sources.map(({ file }) => file), problems });
  printProblems(problems);
  const found = `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}`;
  print(`Checked ${counted(sources.length, "workflow")}: ${found}.`);
}
