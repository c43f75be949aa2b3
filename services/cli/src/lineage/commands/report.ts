import type { Figures, REPORT_GROUPS, Report, Score } from "@plancommit/api/report";
import { connect } from "../../connect.ts";
import type { JsonOption } from "../../declare/command.ts";
import { counted, localTime, type Part, print, printJson, printRows, printTable, styled } from "../../terminal.ts";
import { percent } from "../percent.ts";

interface Options extends JsonOption {
  readonly since?: string;
  readonly until?: string;
  readonly by?: (typeof REPORT_GROUPS)[number];
}

export async function run(workflow: string | undefined, { since, until, by, json }: Options): Promise<void> {
  const report = await connect().getReport({ workflow, from: since, to: until, by });
  if (json) return printJson(report);
  const { from, to, total } = report;
  print(styled("bold", counted(total.tasks, "task")), ` from ${localTime(from)} to ${localTime(to)}\n`);
  printTable(["dimension", "grade", "value", "of", "measure"], total.scorecard.map(scoreRow));
  if (total.tasks === 0) return;
  print();
  printRows(Object.entries(detailsOf(total)).map(([name, text]) => [styled("dim", name), text]));
  if (by) printGroups(by, report);
}

function scoreRow({ dimension, grade, value, unit, samples, measure }: Score): Part[] {
  const bar = grade === null ? "no data" : `${"●".repeat(grade).padEnd(5, "○")} ${grade}`;
  const style = grade === null ? "dim" : grade >= 4 ? "green" : grade >= 2 ? "yellow" : "red";
  const measured = value === null ? "" : unit === "ms" ? time(value) : percent(value);
  return [dimension, styled(style, bar), measured, String(samples), measure];
}

function detailsOf(figures: Figures): Record<string, string> {
  const { statuses, lanes, phases, latency, confidence, feedback } = figures;
  const listed = (entries: [string, string | number][]) => entries.map((entry) => entry.join(" ")).join(", ");
  const { replies, format_failures, repairs, drifts, retries, fallbacks } = figures;
  return {
    statuses: listed(statuses.map(({ status, tasks }) => [status, tasks])),
    lanes: `${listed(Object.entries(lanes))}; ${figures.edited} edited`,
    latency: `p50 ${time(latency.p50_ms)}, p95 ${time(latency.p95_ms)}`,
    "mean time": listed(Object.entries(phases).map(([phase, ms]) => [phase.replace("_ms", ""), time(ms)])),
    confidence: confidence.mean === null ? "no data" : `mean ${confidence.mean.toFixed(2)}`,
    replies: `${replies}: ${format_failures} unreadable, ${repairs} repaired`,
    trouble: listed(Object.entries({ retries, fallbacks, drifts })),
    spent: `${counted(figures.tokens, "token")}, cost ${figures.cost.toFixed(4)}`,
    feedback: feedback.mean === null ? "none" : `${counted(feedback.count, "score")}, mean ${feedback.mean.toFixed(2)}`,
  };
}

function printGroups(by: string, { groups, total }: Report): void {
  const rows = groups.map(({ key, figures: { tasks, scorecard, lanes, edited, latency, tokens, cost } }) => [
    key ?? "(none)",
    ...[tasks, ...scorecard.map(({ grade }) => grade ?? "-"), lanes.human, edited].map(String),
    ...[time(latency.p95_ms), String(tokens), cost.toFixed(4)],
  ]);
  const dimensions = total.scorecard.map(({ dimension }) => dimension);
  print();
  printTable([by, "tasks", ...dimensions, "human", "edited", "p95", "tokens", "cost"], rows);
}

function time(ms: number | null): string {
  if (ms === null) return "no data";
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}
