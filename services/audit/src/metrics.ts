import { createNoopMeter, type Meter, metrics } from "@opentelemetry/api";
import type { Core } from "@plancommit/runtime/core";
import { countFiring } from "@plancommit/store/audit/alerts";
import { readQueues } from "@plancommit/store/audit/measures";
import { readTotal } from "@plancommit/store/audit/report";
import type { Rows } from "@plancommit/store/audit/rows";
import { EndStatus, QUEUES } from "@plancommit/task";
import type { Ports } from "./batch.ts";

const SCORECARD_MS = 300_000;
const SECONDS = {
  unit: "s",
  advice: { explicitBucketBoundaries: [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 5, 10, 30, 60, 600, 3600] },
};
const TENTHS = { advice: { explicitBucketBoundaries: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1] } };
const PHASES = { plan: "planMs", review: "reviewMs", commit: "commitMs", tool: "toolMs", wait: "waitMs" } as const;

/** Counts each event once, on whichever replica seals it. Without an exporter it does nothing at all. */
export function startMetrics(core: Core): Ports["onAudited"] {
  const meter = metrics.getMeter("plancommit");
  if (meter === createNoopMeter()) return () => {};
  observe(core, meter);
  const recorders = [taskRecorder(meter), modelRecorder(meter), toolRecorder(meter)];
  return (rows, sinceSeq) => {
    if (rows.tasks[0]?.erasedAt === undefined) for (const record of recorders) record(rows, sinceSeq);
  };
}

function taskRecorder(meter: Meter): Ports["onAudited"] {
  const ended = meter.createCounter("plancommit.tasks", { description: "Tasks that have ended." });
  const phases = meter.createHistogram("plancommit.phase.duration", {
    description: "An ended task's time in each phase.",
    ...SECONDS,
  });
  const confidence = meter.createHistogram("plancommit.confidence", {
    description: "Of an ended task's first plan.",
    ...TENTHS,
  });
  const retries = meter.createCounter("plancommit.retries", {
    description: "Ended tasks' retries of tools and models.",
  });
  const fallbacks = meter.createCounter("plancommit.fallbacks", {
    description: "Ended tasks' fallback models and templates.",
  });
  const feedback = meter.createHistogram("plancommit.feedback", { description: "Scores from upstream.", ...TENTHS });
  return ({ tasks: [task] }, sinceSeq) => {
    if (!task || !EndStatus.safeParse(task.status).success) return;
    const { workflow, version, variant, model, submitter, status, lane } = task;
    if (task.feedback != null && (task.feedbackSeq ?? 0) > sinceSeq) feedback.record(task.feedback, { workflow });
    if (task.statusSeq <= sinceSeq) return;
    ended.add(1, {
      workflow,
      version,
      variant: variant ?? "",
      model: model ?? "",
      submitter,
      status,
      lane: lane ?? "",
    });
    for (const [phase, column] of Object.entries(PHASES))
      phases.record((task[column] ?? 0) / 1000, { workflow, phase });
    if (task.confidence != null) confidence.record(task.confidence, { workflow });
    retries.add(task.retries ?? 0, { workflow });
    fallbacks.add(task.fallbacks ?? 0, { workflow });
  };
}

function modelRecorder(meter: Meter): Ports["onAudited"] {
  const calls = meter.createCounter("plancommit.model.calls", { description: "Attempts at models, by outcome." });
  const duration = meter.createHistogram("plancommit.model.duration", { description: "Of one attempt.", ...SECONDS });
  const tokens = meter.createCounter("plancommit.model.tokens", { description: "Tokens, in and out." });
  const cost = meter.createCounter("plancommit.model.cost", { description: "By the operator's prices." });
  return ({ tasks: [task], modelCalls }, sinceSeq) => {
    for (const call of modelCalls.filter(({ seq }) => seq > sinceSeq)) {
      const labels = { workflow: task?.workflow, model: call.model, phase: call.phase };
      calls.add(1, { ...labels, outcome: outcomeOf(call), drifted: call.drifted });
      duration.record(call.durationMs / 1000, labels);
      tokens.add(call.inputTokens ?? 0, { ...labels, direction: "input" });
      tokens.add(call.outputTokens ?? 0, { ...labels, direction: "output" });
      cost.add(call.cost ?? 0, labels);
    }
  };
}

function outcomeOf({ errorCode, formatFailed, repaired }: Rows["modelCalls"][number]): string {
  if (formatFailed) return "format_failure";
  return errorCode ?? (repaired ? "repaired" : "ok");
}

function toolRecorder(meter: Meter): Ports["onAudited"] {
  const calls = meter.createCounter("plancommit.tool.calls", {
    description: "Calls that succeeded, failed or came into doubt.",
  });
  const duration = meter.createHistogram("plancommit.tool.duration", {
    description: "Of all a call's attempts.",
    ...SECONDS,
  });
  return ({ toolCalls }, sinceSeq) => {
    for (const { tool, state, drifted, outcomeSeq, durationMs } of toolCalls) {
      if ((outcomeSeq ?? 0) <= sinceSeq || !["succeeded", "failed", "in_doubt"].includes(state)) continue;
      calls.add(1, { tool, state, drifted });
      duration.record((durationMs ?? 0) / 1000, { tool });
    }
  };
}

/** These are read from Postgres at each collection, so every replica gives the same values. */
function observe({ database, draining, log }: Core, meter: Meter): void {
  const depth = meter.createObservableGauge("plancommit.queue.depth", { description: "Tasks in a queue." });
  const age = meter.createObservableGauge("plancommit.queue.age", {
    description: "Of the oldest task in a queue.",
    unit: "s",
  });
  const grades = meter.createObservableGauge("plancommit.grade", {
    description: "The last five minutes' scorecard. -1 is no data.",
  });
  const firing = meter.createObservableGauge("plancommit.alerts.firing", {
    description: "Alerts that have not cleared.",
  });
  // The SDK repeats a gauge's last value, so a queue that has emptied must go on being named.
  const names = new Set<string>(QUEUES);
  meter.addBatchObservableCallback(
    async (observer) => {
      if (draining.aborted) return;
      try {
        const queues = new Map((await readQueues(database)).map((queue) => [queue.name, queue]));
        for (const name of queues.keys()) names.add(name);
        for (const queue of names) {
          observer.observe(depth, queues.get(queue)?.tasks ?? 0, { queue });
          observer.observe(age, (queues.get(queue)?.oldestMs ?? 0) / 1000, { queue });
        }
        const { scorecard } = await readTotal(database, { from: new Date(Date.now() - SCORECARD_MS), to: new Date() });
        for (const { dimension, grade } of scorecard) observer.observe(grades, grade ?? -1, { dimension });
        observer.observe(firing, await countFiring(database));
      } catch (err) {
        log.warn({ err }, "gauges could not be read");
      }
    },
    [depth, age, grades, firing],
  );
}
