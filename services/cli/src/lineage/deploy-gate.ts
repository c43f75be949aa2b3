import type { Client } from "@plancommit/api/client";
import type { Release } from "@plancommit/api/workflow";
import type { WorkflowSource } from "@plancommit/workflow/compile";
import { describeFailure, Stop } from "../exit.ts";
import { counted } from "../terminal.ts";
import type { Replay } from "./replay/replay.ts";

export interface Gate {
  readonly replays: readonly Replay[];
  /** Why the deployment should stop, if it should. */
  readonly objection?: string | undefined;
}

/** What recent history says against these releases. The pipeline is loaded only if there is a task to replay. */
export async function checkAgainstHistory(
  client: Client,
  sources: readonly WorkflowSource[],
  releases: readonly Release[],
  quiet = false,
): Promise<Gate> {
  const used: Release[] = [];
  for (const release of releases.filter(({ previous, unchanged }) => previous !== undefined && !unchanged)) {
    if ((await client.listTasks({ workflow: release.workflow, limit: 1 })).tasks.length > 0) used.push(release);
  }
  if (used.length === 0) return { replays: [] };

  const [{ replayReleases }, { printReplay }] = await Promise.all([
    import("./replay/before-deploy.ts"),
    import("./replay/view.ts"),
  ]);
  const replays = await replayReleases(client, sources, used).catch((cause) => {
    const { exit, message } = describeFailure(cause);
    throw new Stop(exit, `Recent tasks could not be replayed, which \`deploy --no-replay\` skips. ${message}`, {
      cause,
    });
  });
  if (!quiet) for (const replay of replays) printReplay(replay, ["unsafe"]);
  const unsafe = replays.reduce((sum, { counts }) => sum + counts.unsafe, 0);
  const objection = `${counted(unsafe, "plan")} that a person rejected or edited would now pass.`;
  return { replays, objection: unsafe > 0 ? objection : undefined };
}
