import { randomUUID } from "node:crypto";
import { type Deferral, type Draft, fold, type Step, type StepContext, stampEvents, type Task } from "@plancommit/task";

export const NOW = Date.UTC(2026, 2, 5, 12);
const TRACEPARENT = "00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01";
const STAMP = { service: "gateway", at: NOW, spanId: "00f067aa0ba902b7" } as const;

export function acceptance(request: Partial<Task["request"]> = {}): Draft<"task.accepted"> {
  const usual = {
    workflow: "support",
    version: "v1",
    input: { text: "hello" },
    submitter: "shop",
    via: "http",
  } as const;
  return { type: "task.accepted", data: { ...usual, traceparent: TRACEPARENT, ...request } };
}

export function acceptedTask(request: Partial<Task["request"]> = {}): Task {
  return fold(randomUUID(), stampEvents(0, [acceptance(request)], STAMP));
}

export function after(task: Task, ...drafts: readonly Draft[]): Task {
  return fold(task.id, stampEvents(task.seq, drafts, STAMP), task);
}

export function stepContext(overrides: Partial<StepContext> = {}): StepContext {
  return {
    draining: new AbortController().signal,
    now: () => NOW,
    claim: async () => true,
    trace: (_name, _attributes, call) => call({ traceparent: TRACEPARENT, describe() {} }),
    ...overrides,
  };
}

/** Runs a step once. `drafts` holds all that it appended, its claim included. */
export async function runStep(
  step: Step,
  task: Task,
  overrides: Partial<StepContext> = {},
): Promise<{ task: Task; drafts: readonly Draft[]; deferral?: Deferral }> {
  const claims: Draft[] = [];
  const result = await step(task, stepContext({ claim: async (draft) => claims.push(draft) > 0, ...overrides }));
  if ("deferMs" in result) return { task, drafts: claims, deferral: result };
  const drafts = [...claims, ...result];
  return { task: after(task, ...drafts), drafts };
}
