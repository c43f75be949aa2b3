import { isSettled } from "@plancommit/task";
import type { Workflow } from "@plancommit/workflow/workflow";
import { isRefused } from "../hearings.ts";
import type { Past } from "../history.ts";
import { inParallel } from "../in-parallel.ts";
import { compare, type Difference, KINDS, type Kind } from "./compare.ts";
import { createRerunner, type RerunOptions } from "./rerun.ts";

export interface ReplayOptions extends RerunOptions {
  /** What this version would do too is no change that the candidate makes. */
  readonly deployed?: Workflow | undefined;
  /** How many changes of each kind to keep. */
  readonly listed: number;
  readonly concurrency?: number;
}

export interface Change extends Difference {
  readonly task: string;
}

export interface Replay {
  readonly workflow: string;
  readonly version: string;
  replayed: number;
  /** Running, erased, or ended before any verdict. */
  skipped: number;
  unchanged: number;
  /** They differ from what happened, and do so under the deployed version too. */
  as_deployed: number;
  /** Of those that cannot be told, the ones that a person refused. */
  refused_untold: number;
  readonly counts: Record<Kind, number>;
  readonly changes: Change[];
}

/** What would change if these tasks met the candidate. */
export async function replay(tasks: AsyncIterable<Past>, options: ReplayOptions): Promise<Replay> {
  const { workflow, deployed, listed, concurrency = 1 } = options;
  const candidate = createRerunner(options);
  const baseline = deployed && createRerunner({ ...options, workflow: deployed, live: undefined });
  const isGuarded = [...(deployed?.intents.values() ?? [])].some(({ once, limits }) => once || limits.length > 0);
  const result = blankReplay(workflow);

  await inParallel(tasks, concurrency, async (past) => {
    if (!isSettled(past.task.status) || past.hearings.length === 0) return void result.skipped++;
    result.replayed++;
    const difference = compare(past, await candidate(past));
    // Guards keep running totals, to which the unchanged tasks add too.
    const asDeployed = difference || isGuarded ? await baseline?.(past) : undefined;
    if (!difference) return void result.unchanged++;
    if (asDeployed && isAlike(difference, compare(past, asDeployed))) return void result.as_deployed++;
    if (difference.kind === "cannot_tell" && past.hearings.some(isRefused)) result.refused_untold++;
    if (result.counts[difference.kind]++ < listed) result.changes.push({ task: past.task.id, ...difference });
  });
  result.changes.sort((left, right) => KINDS.indexOf(left.kind) - KINDS.indexOf(right.kind));
  return result;
}

/** A verdict's reasons follow its colon, and rewording a rule makes no other verdict. */
function isAlike(one: Difference, other: Difference | undefined): boolean {
  const isVerdict = one.kind === "unsafe" || one.kind === "looser" || one.kind === "stricter";
  const gist = ({ after }: Difference) => (isVerdict ? after.split(":")[0] : after);
  return one.kind === other?.kind && one.before === other.before && gist(one) === gist(other);
}

function blankReplay({ name, version }: Workflow): Replay {
  const counts = { unsafe: 0, looser: 0, stricter: 0, input: 0, plan: 0, calls: 0, outcome: 0, cannot_tell: 0 };
  const totals = { replayed: 0, skipped: 0, unchanged: 0, as_deployed: 0, refused_untold: 0 };
  return { workflow: name, version, ...totals, counts, changes: [] };
}
