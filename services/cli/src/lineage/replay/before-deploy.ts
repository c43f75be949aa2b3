import type { Client } from "@plancommit/api/client";
import type { Release } from "@plancommit/api/workflow";
import { compileWorkflow, type WorkflowSource } from "@plancommit/workflow/compile";
import { withProgress } from "../../progress.ts";
import { openHistory, type Past } from "../history.ts";
import { type Replay, type ReplayOptions, replay } from "./replay.ts";
import { servedTools } from "./served-tools.ts";

const RECENT = 1000;
/** Refusals are rare and matter most, so they are sought much further back. */
const SEARCHED = 100_000;
const LISTED = 10;

/** Replays the recent history of each of these releases, which must replace an earlier version. */
export async function replayReleases(
  client: Client,
  sources: readonly WorkflowSource[],
  releases: readonly Release[],
): Promise<Replay[]> {
  const tools = await servedTools(client);
  const replays: Replay[] = [];
  for (const workflow of sources.map(compileWorkflow)) {
    const previous = releases.find((release) => release.workflow === workflow.name)?.previous;
    if (previous === undefined) continue;
    const history = openHistory(client, workflow.name);
    const deployed = await history.versions.get(previous);
    replays.push(await replayRecent({ workflow, history, tools, deployed, listed: LISTED }));
  }
  return replays;
}

async function replayRecent(options: ReplayOptions): Promise<Replay> {
  const latest = await options.history.read({ last: RECENT });
  const refusals = latest.total < RECENT ? undefined : await options.history.read({ last: SEARCHED, refused: true });
  async function* both(advance: (count: number) => void): AsyncIterable<Past> {
    const seen = new Set<string>();
    for await (const past of latest.tasks(advance)) {
      seen.add(past.task.id);
      yield past;
    }
    for await (const past of refusals?.tasks(advance) ?? []) if (!seen.has(past.task.id)) yield past;
  }
  return withProgress("Replaying", latest.total + (refusals?.total ?? 0), (advance) => replay(both(advance), options));
}
