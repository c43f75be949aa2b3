import { canonicalJson, type TaskEvent } from "@plancommit/task";
import type { Workflow } from "@plancommit/workflow/workflow";
import { inParallel } from "../in-parallel.ts";
import { withPlanner } from "../outside.ts";
import type { Case } from "./case.ts";
import { actionsOf, faultsOf } from "./faults.ts";
import { type Bench, runCase } from "./run-case.ts";

/** A case that is ready to run. */
export interface Trial {
  readonly name: string;
  readonly file: string;
  readonly given: Case;
  readonly workflow: Workflow;
}

export interface Settings {
  readonly samples: number;
  readonly temperature: number;
  readonly model?: string | undefined;
  readonly concurrency: number;
}

export interface CaseResult {
  readonly name: string;
  readonly file: string;
  readonly category: string | undefined;
  readonly passed: number;
  /** The share of its runs that gave its commonest plan. */
  readonly agreement: number;
  readonly duration_ms: number;
  readonly faults: readonly string[];
}

/** All cases, so many times each, at one temperature. Shares are null where there is nothing to count. */
export interface Pass {
  readonly temperature: number;
  readonly samples: number;
  readonly runs: number;
  readonly accuracy: number | null;
  /** Models' replies to requests for a plan. */
  readonly replies: number;
  readonly format_failures: number;
  readonly repairs: number;
  readonly agreement: number | null;
  readonly latency: { readonly p50_ms: number | null; readonly p95_ms: number | null };
  readonly tokens: number;
  readonly cost: number;
  readonly cases: readonly CaseResult[];
}

type Run = Awaited<ReturnType<typeof runOnce>>;

export async function evaluate(
  trials: readonly Trial[],
  bench: Bench,
  settings: Settings,
  onRun = () => {},
): Promise<Pass> {
  const { samples, temperature, concurrency } = settings;
  const tuned = { ...bench, models: withPlanner(bench.models, settings) };
  const all = trials.map((trial) => ({ trial, runs: [] as Run[] }));
  await inParallel(
    all.flatMap((each) => Array.from({ length: samples }, () => each)),
    concurrency,
    async ({ trial, runs }) => {
      runs.push(await runOnce(trial, tuned));
      onRun();
    },
  );
  const cases = all.map(({ trial, runs }) => resultOf(trial, runs));
  const runs = all.flatMap((each) => each.runs);
  const total = (field: "replies" | "formatFailures" | "repairs" | "tokens" | "cost") =>
    sum(runs.map((run) => run[field]));
  const times = runs.map(({ durationMs }) => Math.round(durationMs)).sort((left, right) => left - right);
  const quantile = (share: number) => times[Math.ceil(share * times.length) - 1] ?? null;
  return {
    temperature,
    samples,
    runs: runs.length,
    accuracy: mean(runs.map(({ faults }) => Number(faults.length === 0))),
    replies: total("replies"),
    format_failures: total("formatFailures"),
    repairs: total("repairs"),
    agreement: samples > 1 ? mean(cases.map(({ agreement }) => agreement)) : null,
    latency: { p50_ms: quantile(0.5), p95_ms: quantile(0.95) },
    tokens: total("tokens"),
    cost: total("cost"),
    cases,
  };
}

async function runOnce({ given, workflow }: Trial, bench: Bench) {
  const [own, ...alongside] = await runCase(given, workflow, bench);
  const { task, events, durationMs } = own;
  const replies = events.filter(isPlanReply);
  return {
    faults: faultsOf(given.expect, own, alongside),
    plan: canonicalJson(actionsOf(task)),
    replies: replies.length,
    formatFailures: events.filter(isFormatFailure).length,
    repairs: replies.filter(({ data }) => data.repairs).length,
    durationMs,
    ...task.spent,
  };
}

function isPlanReply(event: TaskEvent): event is TaskEvent<"model.called"> {
  return event.type === "model.called" && !event.data.error && ["plan", "repair"].includes(event.data.phase);
}

function isFormatFailure({ type, data }: TaskEvent): boolean {
  return (type === "plan.refused" || type === "plan.abandoned") && /^reply_|^plan_invalid$/.test(data.code);
}

function resultOf({ name, file, given }: Trial, runs: readonly Run[]): CaseResult {
  const plans = new Map<string, number>();
  for (const { plan } of runs) plans.set(plan, (plans.get(plan) ?? 0) + 1);
  return {
    name,
    file,
    category: given.category,
    passed: runs.filter(({ faults }) => faults.length === 0).length,
    agreement: Math.max(...plans.values()) / runs.length,
    duration_ms: Math.round(sum(runs.map(({ durationMs }) => durationMs))),
    faults: [...new Set(runs.flatMap(({ faults }) => faults))],
  };
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function mean(values: readonly number[]): number | null {
  return values.length === 0 ? null : sum(values) / values.length;
}
