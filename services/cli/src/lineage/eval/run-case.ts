import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { Models } from "@plancommit/models/models";
import { memorySessions } from "@plancommit/planner/memory-ports";
import { type MemoryRun, runInMemory } from "@plancommit/runtime/memory";
import {
  isOpen,
  type JsonObject,
  openReview,
  type Stage,
  type Status,
  type Step,
  type Task,
  type TaskEvent,
} from "@plancommit/task";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflow } from "@plancommit/workflow/workflow";
import { usageOf } from "../../in-memory/guards.ts";
import { scriptedModels } from "../../in-memory/scripts.ts";
import { acceptanceOf, createSteps, fixedWorkflows } from "../../in-memory/steps.ts";
import { play } from "../moves.ts";
import type { Outside } from "../outside.ts";
import { Unrecorded } from "../unrecorded.ts";
import type { Case, Turn } from "./case.ts";
import { caseTools } from "./case-tools.ts";

export interface Bench {
  readonly models: Models;
  readonly tools: Operator["tools"];
  /** Absent where only the cases' own results may be used. */
  readonly read: Outside["read"] | undefined;
}

/** What became of one request. */
export interface Observed {
  readonly task: Task;
  readonly events: readonly TaskEvent[];
  /** A run stops before an effect whose result the case does not give. That counts as `committed`. */
  readonly status: Status;
  /** Why it went no further. */
  readonly gap: string | undefined;
  readonly durationMs: number;
}

/** Runs a case in a world of its own: the earlier turns, then the request with those alongside it, which follow it in the result. */
export async function runCase(given: Case, workflow: Workflow, bench: Bench): Promise<[Observed, ...Observed[]]> {
  const runs: MemoryRun[] = [];
  const stepsOf = new Map<MemoryRun, Record<Stage, Step>>();
  const sessions = memorySessions();
  const shared = { workflows: fixedWorkflows([workflow]), tools: bench.tools, sessions };
  const readUsage = usageOf(() => runs.map(({ task }) => task));
  const oneAtATime = createLock();
  const inSession = given.turns.length > 0 || given.variables !== undefined || workflow.mode === "chat";
  const ownSession =
    given.session ??
    (inSession || Object.keys(workflow.session.variables.schema.properties ?? {}).length > 0 ? "eval" : undefined);

  async function submit(turn: Turn, session: string | undefined, variables?: JsonObject): Promise<Observed> {
    const models = turn.replies ? scriptedModels({ replies: [...turn.replies], prompts: [] }) : bench.models;
    const steps = createSteps({
      ...shared,
      readUsage,
      models,
      invoke: caseTools({ ...given.tools, ...turn.tools }, bench.read),
    });
    const accepted = acceptanceOf(workflow, inputOf(turn), {
      session: turn.session ?? session,
      submitter: turn.caller ?? given.caller,
    });
    const acceptedAt = Math.max(
      given.now ? Date.parse(given.now) : Date.now(),
      ...runs.map(({ task }) => task.updatedAt),
    );
    const realTime = !turn.replies && workflow.planning.variants.some(({ model }) => models.has(model));
    steps.reviewer = oneAtATime(steps.reviewer);
    const run = runInMemory(steps, accepted, {
      id: randomUUID(),
      acceptedAt,
      realTime,
    });
    runs.push(run);
    stepsOf.set(run, steps);
    sessions.add(run);
    if (variables)
      await sessions.read(run.task, workflow).then(() => sessions.change(run.task, undefined, { variables }));
    const observed = await observe(run, workflow, turn, bench.tools);
    // In a chat, an answer lets the task that asked go on, with this turn's replies and tools.
    const asking = runs.find(({ task }) => task.id === observed.task.end?.successor);
    if (!asking) return observed;
    Object.assign(stepsOf.get(asking) ?? {}, steps);
    return observe(asking, workflow, turn, bench.tools);
  }

  for (const turn of given.turns) await submit(turn, ownSession);
  const others = (turn: Turn, index: number) => submit(turn, ownSession && `alongside ${index}`);
  return Promise.all([submit(given, ownSession, given.variables), ...given.alongside.map(others)]);
}

export function inputOf({ text, input }: Turn): JsonObject {
  return text === undefined ? (input ?? {}) : { ...input, text };
}

async function observe(
  run: MemoryRun,
  workflow: Workflow,
  { people = [] }: Turn,
  tools: Bench["tools"],
): Promise<Observed> {
  const began = performance.now();
  let gap: string | undefined;
  try {
    for (const move of people) {
      if (openReview(await run.settle())) gap ??= play(run, workflow, move)?.message;
    }
    await run.settle();
  } catch (error) {
    if (!(error instanceof Unrecorded)) throw error;
    gap = error.message;
  }
  const { task, events } = run;
  const wouldRun =
    task.status === "running" &&
    task.calls.some((call) => isOpen(call) && call.purpose === "do" && tools[call.tool]?.effect !== "read");
  return { task, events, status: wouldRun ? "committed" : task.status, gap, durationMs: performance.now() - began };
}

/** Stands in for the guards' row locks: each verdict is appended before the next is begun. */
function createLock(): (step: Step) => Step {
  let free: Promise<unknown> = Promise.resolve();
  return (step) => (task, context) => {
    const decision = free.then(() => step(task, context));
    free = Promise.allSettled([decision]).then(() => setImmediate());
    return decision;
  };
}
