import type { JsonOption } from "../declare/command.ts";
import { examineProject } from "../doctor/project.ts";
import { examineServers } from "../doctor/servers.ts";
import { EXIT } from "../exit.ts";
import { counted, print, printJson, printRows, styled } from "../terminal.ts";

export async function run({ json }: JsonOption): Promise<void> {
  const checks = (await Promise.all([examineServers(process.env), examineProject(process.env)])).flat();
  const failed = checks.filter(({ ok }) => !ok).length;
  if (failed > 0) process.exitCode = EXIT.refused;
  if (json) return printJson({ ok: failed === 0, checks });
  printRows(
    checks.map(({ name, ok, found, fix }) => [
      ok ? styled("green", "ok") : styled("red", "FAIL"),
      name,
      fix ? `${found}\n→ ${fix}` : found,
    ]),
  );
  print(failed === 0 ? "\nAll is well." : `\n${counted(failed, "thing")} to mend.`);
}
