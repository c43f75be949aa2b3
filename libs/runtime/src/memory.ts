import { setTimeout as sleep } from "node:timers/promises";
import {
  type Draft,
  Fault,
  fold,
  isSettled,
  type Route,
  route,
  type Service,
  type Stage,
  type Step,
  type StepContext,
  stampEvents,
  type Task,
  type TaskEvent,
} from "@plancommit/task";

/** One task, driven by the production steps with no bus and no database. */
export interface MemoryRun {
  readonly task: Task;
  readonly events: readonly TaskEvent[];
  /** Appends what a person decided. */
  append(drafts: readonly Draft[]): void;
  /** Runs until the task ends, waits for a person or a pause, or `stop` says so. */
  settle(stop?: (task: Task) => boolean): Promise<Task>;
  /** Lets the time for a review or a question run out. */
  expire(): Promise<void>;
}

export interface MemoryOptions {
  readonly id: string;
  readonly acceptedAt: number;
  /** Really wait out delays, as a live model needs. Otherwise the clock jumps over them. */
  readonly realTime?: boolean;
}

const SPAN_ID = "0000000000000001";
const MAX_STEPS = 20_000;
const NEVER = new AbortController().signal;

export function runInMemory(
  steps: Readonly<Record<Stage, Step>>,
  accepted: Draft<"task.accepted">,
  options: MemoryOptions,
): MemoryRun {
  const began = Date.now();
  let skippedMs = 0;
  const now = () => options.acceptedAt + skippedMs + (options.realTime ? Date.now() - began : 0);
  const events = stampEvents(0, [accepted], { service: "gateway", at: options.acceptedAt, spanId: SPAN_ID });
  let task = fold(options.id, events);

  function append(drafts: readonly Draft[], service: Service): boolean {
    const added = stampEvents(task.seq, drafts, { service, at: now(), spanId: SPAN_ID });
    events.push(...added);
    task = fold(task.id, added, task);
    return true;
  }

  async function pass(ms: number): Promise<void> {
    if (options.realTime) await sleep(Math.max(0, ms));
    else skippedMs += Math.max(0, ms);
  }

  const contextOf = (stage: Stage): StepContext => ({
    draining: NEVER,
    now,
    claim: async (draft) => append([draft], stage),
    trace: (_name, _attributes, call) => call({ traceparent: accepted.data.traceparent, describe() {} }),
  });

  /** Whether the next service did anything. */
  async function advance(next: Route): Promise<boolean> {
    if (next.after === "timer") await pass(next.dueAt - now());
    const decision = await steps[next.stage](task, contextOf(next.stage));
    if ("deferMs" in decision) return pass(decision.deferMs).then(() => true);
    return decision.length > 0 && append(decision, next.stage);
  }

  async function settle(stop?: (task: Task) => boolean): Promise<Task> {
    for (let count = 0; count < MAX_STEPS; count++) {
      const next = isSettled(task.status) ? undefined : route(task);
      if (!next || next.after === "pause" || stop?.(task) || !(await advance(next))) return task;
    }
    throw new Fault("internal", `The task did not settle in ${MAX_STEPS} steps.`);
  }

  return {
    get task() {
      return task;
    },
    events,
    append: (drafts) => void append(drafts, "gateway"),
    settle,
    async expire() {
      const next = route(task);
      if (next?.after !== "timer") throw new Fault("not_waiting", "The task waits for nothing that expires.");
      await advance(next);
    },
  };
}
