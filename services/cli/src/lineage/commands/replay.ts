import type { Client } from "@plancommit/api/client";
import type { Workflow } from "@plancommit/workflow/workflow";
import { connect } from "../../connect.ts";
import { EXIT } from "../../exit.ts";
import { printJson } from "../../terminal.ts";
import { readCandidates } from "../candidates.ts";
import { openHistory } from "../history.ts";
import { checkModel, noteMatcher, type Outside, openOutside, withPlanner } from "../outside.ts";
import { type Replay, replay } from "../replay/replay.ts";
import { printReplay } from "../replay/view.ts";
import { named, readSpan, type SpanOptions } from "./span.ts";

interface Options extends SpanOptions {
  readonly live?: boolean;
  readonly model?: string;
  readonly against: "deployed" | "history";
  readonly list: number;
  readonly concurrency: number;
}

export async function run(name: string | undefined, options: Options): Promise<void> {
  const client = connect();
  const outside = await openOutside(process.cwd(), process.env);
  try {
    checkModel(outside, options.model);
    const replays: Replay[] = [];
    for (const workflow of named(await readCandidates(outside.operator), name)) {
      replays.push(await replayOne(client, outside, workflow, options));
    }
    if (replays.some(({ counts }) => counts.unsafe > 0)) process.exitCode = EXIT.refused;
    if (options.json) printJson({ replays });
    else for (const each of replays) printReplay(each);
  } finally {
    await outside.close();
  }
}

async function replayOne(client: Client, outside: Outside, workflow: Workflow, options: Options): Promise<Replay> {
  const { model, against, list: listed } = options;
  const history = openHistory(client, workflow.name);
  const live = options.live || model ? { ...outside, models: withPlanner(outside.models, { model }) } : undefined;
  if (live) noteMatcher(outside, [workflow], model);
  const current = (await client.listWorkflows()).workflows.find(({ name }) => name === workflow.name);
  const deployed = current && against === "deployed" ? await history.versions.get(current.version) : undefined;
  const concurrency = live ? options.concurrency : 1;
  const { tools } = outside.operator;
  return readSpan("Replaying", history, options, (tasks) =>
    replay(tasks, { workflow, history, tools, live, deployed, listed, concurrency }),
  );
}
