import type { Share } from "@plancommit/reviewer/guards";
import { type MemoryRun, runInMemory } from "@plancommit/runtime/memory";
import { openReview, sameJson, type Task } from "@plancommit/task";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflow } from "@plancommit/workflow/workflow";
import { createSteps } from "../../in-memory/steps.ts";
import { type Hearing, hearingsOf, type Move, waits } from "../hearings.ts";
import type { History, Past } from "../history.ts";
import { play } from "../moves.ts";
import type { Outside } from "../outside.ts";
import { Unrecorded } from "../unrecorded.ts";
import { createGuards } from "./recorded-guards.ts";
import { recordedModels } from "./recorded-models.ts";
import { recordedSession } from "./recorded-session.ts";
import { asRecorded, recordedTools } from "./recorded-tools.ts";

export interface RerunOptions {
  readonly workflow: Workflow;
  readonly history: History;
  readonly tools: Operator["tools"];
  /** Asked in place of the recorded replies, and for the reads that were not recorded. */
  readonly live?: Outside | undefined;
  /** Keep each plan's prompt. */
  readonly prompts?: boolean;
}

/** How far a past task gets under a workflow. */
export interface Rerun {
  readonly task: Task;
  readonly hearings: readonly Hearing[];
  /** Why it could not be followed any further. */
  readonly gap?: string | undefined;
  /** Why the gateway would not have taken it. */
  readonly inputFault?: string | undefined;
}

/** Runs past tasks through the production steps, with their own id and time, and with what people did about them. */
export function createRerunner({ workflow, history, live, prompts, ...options }: RerunOptions) {
  const tools = asRecorded(options.tools, live !== undefined);
  const guards = createGuards();
  const workflows = {
    get: async (version: string) => (version === workflow.version ? workflow : history.versions.get(version)),
  };

  return async (past: Past): Promise<Rerun> => {
    const { id, request, acceptedAt } = past.task;
    const input = workflow.input.check(request.input);
    if (!input.ok) return { task: past.task, hearings: [], inputFault: input.reason };
    const ports = {
      workflows,
      tools,
      ...(live ? { models: live.models } : recordedModels(past.events, prompts)),
      invoke: recordedTools(past.task, () => run.task.rounds.length, live),
      sessions: recordedSession(past, await history.turnsBefore(past), () => run.events),
      async readUsage(shares: readonly Share[]) {
        const before = await workflows.get(request.version);
        return guards.usage(shares, { workflow: before, findings: recordedReview(past, run)?.findings });
      },
    };
    const data = { ...request, version: workflow.version, input: input.value };
    const clock = { id, acceptedAt, realTime: live !== undefined };
    const run: MemoryRun = runInMemory(createSteps(ports), { type: "task.accepted", data }, clock);
    const gap = await follow(run, workflow, past);
    guards.count(run.task);
    return { task: run.task, hearings: hearingsOf(run.events), gap };
  };
}

async function follow(run: MemoryRun, workflow: Workflow, past: Past): Promise<string | undefined> {
  try {
    while (openReview(await run.settle())) {
      const move = recordedMove(past, hearingsOf(run.events));
      const refusal = move && play(run, workflow, move);
      if (!move || refusal) return refusal && `What the person did no longer applies: ${refusal.message}`;
    }
    return undefined;
  } catch (error) {
    if (error instanceof Unrecorded) return error.message;
    throw error;
  }
}

/** What a person decided about a plan holds only for that plan. */
function recordedMove({ hearings }: Past, replayed: readonly Hearing[]): Move | undefined {
  const [then, now] = [hearings[replayed.length - 1], replayed.at(-1)];
  if (!then || !now || !isSamePlan(then, now)) return undefined;
  return then.moves[now.reviews.filter(waits).length - 1];
}

/** The review that stood where the one now under way stands. */
function recordedReview({ hearings }: Past, { task, events }: MemoryRun) {
  const replayed = hearingsOf(events);
  const done = task.review ? (replayed.at(-1)?.reviews.length ?? 0) : 0;
  const then = hearings[replayed.length - (task.review ? 1 : 0)];
  const now = { round: task.rounds.length, actions: task.proposal?.plan.actions ?? [] };
  return then && isSamePlan(then, now) ? (then.reviews[done] ?? then.reviews.at(-1)) : undefined;
}

type Planned = Pick<Hearing, "round" | "actions">;

/** A param that only one of the two has was added or removed by the workflow, and makes it no other plan. */
export function isSamePlan(left: Planned, right: Planned): boolean {
  return (
    left.round === right.round &&
    left.actions.length === right.actions.length &&
    left.actions.every(({ intent, params }, index) => {
      const other = right.actions[index];
      const agrees = (name: string) => other?.params[name] === undefined || sameJson(params[name], other.params[name]);
      return intent === other?.intent && Object.keys(params).every(agrees);
    })
  );
}
