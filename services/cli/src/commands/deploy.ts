import { connect } from "../connect.ts";
import type { JsonOption } from "../declare/command.ts";
import { EXIT, Stop } from "../exit.ts";
import { checkAgainstHistory } from "../lineage/deploy-gate.ts";
import { readProjectWorkflows } from "../project.ts";
import { counted, note, print, printJson } from "../terminal.ts";
import { printProblems, printRelease } from "../views/release.ts";

interface Options extends JsonOption {
  readonly dryRun?: boolean;
  readonly allowBreakingInput?: boolean;
  readonly replay: boolean;
  readonly force?: boolean;
}

export async function run({ dryRun, allowBreakingInput, replay, force, json }: Options): Promise<void> {
  const sources = await readProjectWorkflows();
  const client = connect();
  // The differences come first, so that they are on the screen if anything stops the deployment.
  const preview = await client.deploy({ sources, dry_run: true, allow_breaking_input: true });
  if (!json) {
    printProblems(preview.warnings);
    preview.releases.forEach(printRelease);
  }
  const { replays, objection } = await checkAgainstHistory(client, sources, replay ? preview.releases : [], json);
  if (objection && !force) {
    const message = `${objection} Nothing was deployed. If that is intended, add --force.`;
    if (!json) throw new Stop("refused", message);
    process.exitCode = EXIT.refused;
    return printJson({ error: { code: "deploy_stopped", message }, replays });
  }

  const result = await client.deploy({ sources, dry_run: dryRun, allow_breaking_input: allowBreakingInput });
  if (json) return printJson({ ...result, replays });
  const changed = result.releases.filter(({ unchanged }) => !unchanged).length;
  if (changed === 0) print("Nothing has changed.");
  else print(`${dryRun ? "Would deploy" : "Deployed"} ${counted(changed, "workflow")}.`);
  for (const name of result.others)
    note(`${name} has no file here, and still takes tasks. To stop that: plancommit retire ${name}`);
}
