import { z } from "zod";
import { label, text, time } from "./fields.ts";

const count = z.number();
const maybe = z.number().nullable();

export const REPORT_GROUPS = ["workflow", "version", "variant", "model", "submitter"] as const;

export const ReportQuery = z.strictObject({
  from: z.iso
    .datetime({ offset: true })
    .optional()
    .describe("Tasks accepted from this time. Default: a day before `to`."),
  to: z.iso.datetime({ offset: true }).optional().describe("Tasks accepted before this time. Default: now."),
  workflow: label().optional(),
  by: z.enum(REPORT_GROUPS).optional().describe("Adds the same figures for each of these."),
});

export const Score = z
  .object({
    dimension: z.enum(["format", "consistency", "timing", "session", "tools"]),
    grade: z.int().nullable().describe("0 to 5. Null means no data."),
    measure: text.describe("What `value` is, in words."),
    value: maybe,
    unit: z.enum(["share", "ms"]),
    samples: count,
    thresholds: z.array(z.number()).describe("What `value` must reach for 5, 4, 3, 2 and 1."),
  })
  .meta({ id: "Score" });
export type Score = z.infer<typeof Score>;

export const Figures = z
  .object({
    tasks: count,
    scorecard: z.array(Score),
    statuses: z.array(z.object({ status: text, tasks: count })).describe("Those that occur."),
    lanes: z
      .object({ approve: count, confirm: count, human: count, reject: count })
      .describe("Tasks by their strictest verdict."),
    phases: z
      .object({ plan_ms: maybe, review_ms: maybe, commit_ms: maybe, tool_ms: maybe, wait_ms: maybe })
      .describe("The mean for an ended task. Waiting is for people or for a session's turn."),
    latency: z.object({ p50_ms: maybe, p95_ms: maybe }).describe("Of ended tasks, without waiting."),
    confidence: z.object({ mean: maybe, bands: z.array(count).describe("Tasks in each tenth, from 0 up.") }),
    edited: count.describe("Tasks whose plan a reviewer edited."),
    replies: count.describe("Models' replies to requests for a plan."),
    format_failures: count,
    repairs: count,
    drifts: count.describe("Replies and tools' results that differed from their schema."),
    retries: count,
    fallbacks: count,
    tokens: count,
    cost: z.number(),
    feedback: z.object({ count, mean: maybe }),
  })
  .meta({ id: "Figures" });
export type Figures = z.infer<typeof Figures>;

export const ReportPoint = z
  .object({
    at: time.describe("The start of the step."),
    tasks: count,
    committed: count,
    failed: count,
    reviewed: count.describe("Tasks that went to a reviewer."),
    format_failures: count,
    mean_ms: maybe.describe("The mean latency."),
    tokens: count,
    cost: z.number(),
  })
  .meta({ id: "ReportPoint" });
export type ReportPoint = z.infer<typeof ReportPoint>;

export const Report = z
  .object({
    from: time,
    to: time,
    total: Figures,
    groups: z.array(z.object({ key: text.nullable(), figures: Figures })).describe("The 100 with the most tasks."),
    step_ms: count,
    series: z.array(ReportPoint).describe("A point for every step of the period, empty ones too."),
  })
  .meta({ id: "Report" });
export type Report = z.infer<typeof Report>;

export const Alert = z
  .object({
    id: text,
    rule: text.describe("format_failures, drift, agreement, breaker_open, old_reviews or in_doubt."),
    subject: text.describe("The model, tool or workflow that it is about."),
    message: text,
    value: z.number().describe("What was measured when it fired."),
    threshold: z.number(),
    fired_at: time,
    cleared_at: time.nullable(),
  })
  .meta({ id: "Alert" });
export type Alert = z.infer<typeof Alert>;
