import {
  type Call,
  type Cause,
  type Deferral,
  type Draft,
  isOpen,
  type Step,
  type StepContext,
  type Task,
} from "@plancommit/task";
import { Gate } from "@plancommit/workflow/gate";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import type { Workflows } from "@plancommit/workflow/workflow";
import { attempt, observe } from "./attempt.ts";
import { decide, isEffect } from "./decide.ts";
import type { Invoke } from "./tool.ts";
import { askVerifier } from "./verify.ts";

export interface Ports {
  readonly tools: Readonly<Record<string, ToolConfig>>;
  readonly invoke: Invoke;
  readonly workflows: Workflows;
  /** Gives the key of the pause that holds a workflow's or a tool's effects. */
  readonly pauses: { find(workflow: string, tool: string): Promise<string | undefined> };
}

/** One run of the step. */
export interface Run {
  readonly ports: Ports;
  readonly tools: ReadonlyMap<string, ToolConfig>;
  readonly task: Task;
  readonly context: StepContext;
  withCapacity(tool: ToolConfig, work: (waited: boolean) => Promise<Next>): Promise<Next>;
}

export type Next = readonly Draft[] | Deferral;

/** Works on a task's open calls: an effect alone, or all reads side by side. */
export function createStep(ports: Ports): Step {
  const tools = new Map(Object.entries(ports.tools));
  const gates = new Map<ToolConfig, Gate>();

  return async (task, context) => {
    const withCapacity: Run["withCapacity"] = (tool, work) => {
      const gate = gates.get(tool) ?? new Gate(tool);
      gates.set(tool, gate);
      return gate.pass(context.draining, work);
    };
    const run = { ports, tools, task, context, withCapacity };
    const open = task.calls.filter(isOpen);
    const [first] = open;
    if (!first || task.status === "in_doubt") return [];
    if (open.length === 1 || isEffect(first, tools.get(first.tool))) return advance(run, first);
    const reads = open.filter((call) => !isEffect(call, tools.get(call.tool)));
    return combine(await Promise.all(reads.map((call) => advance(run, call))));
  };
}

async function advance(run: Run, call: Call): Promise<Next> {
  const decision = decideNow(run, call);
  switch (decision.kind) {
    case "record":
      return decision.drafts;
    case "wait":
      return [{ type: "task.delayed", data: { ...decision.cause, until: decision.until } }];
    case "verify":
      return askVerifier(run, call, decision.verify, decision.cause);
    case "send":
      if (isEffect(call, decision.tool)) return sendEffect(run, call, decision.tool);
      return run.withCapacity(decision.tool, () => send(run, call, decision.tool));
  }
}

/** A timer that has fired counts as due, even where this process's clock is a little behind. */
function decideNow({ task, tools, context }: Run, call: Call) {
  return decide(task, call, tools.get(call.tool), Math.max(context.now(), task.delay?.until ?? 0));
}

/** The claim comes last, so that an effect which still waits for anything can be cancelled, and is never in doubt. */
async function sendEffect(run: Run, call: Call, tool: ToolConfig): Promise<Next> {
  const findPause = () => run.ports.pauses.find(run.task.request.workflow, call.tool);
  const pause = await findPause();
  if (pause !== undefined) {
    const cause: Cause = { code: "paused", reason: `The call to ${call.tool} is held by a pause.` };
    return [{ type: "task.delayed", data: { ...cause, pause } }];
  }
  return run.withCapacity(tool, async (waited) => {
    // During the wait a pause may have begun, or the key may have run out.
    if (waited && ((await findPause()) !== undefined || decideNow(run, call).kind !== "send")) return { deferMs: 1 };
    const claimed = await run.context.claim({
      type: "call.claimed",
      data: { call: call.id, attempt: call.attempts + 1 },
    });
    return claimed ? send(run, call, tool) : [];
  });
}

async function send(run: Run, call: Call, tool: ToolConfig): Promise<Draft[]> {
  const startedAt = performance.now();
  const outcome = await attempt(run, call, tool);
  return [observe(call, tool, outcome, Math.round(performance.now() - startedAt))];
}

/** Whatever is known is recorded first. The task waits only when all its reads do, and then for the soonest. */
function combine(all: readonly Next[]): Next {
  const drafts = all.flatMap((next) => ("deferMs" in next ? [] : next));
  const news = drafts.filter(({ type }) => type !== "task.delayed");
  if (news.length > 0) return news;
  const delays = drafts.filter((draft) => draft.type === "task.delayed");
  const soonest = delays.toSorted((left, right) => (left.data.until ?? 0) - (right.data.until ?? 0)).slice(0, 1);
  return all.find((next) => "deferMs" in next) ?? soonest;
}
