import { Fault, STATUSES, VERDICTS } from "@plancommit/task";
import type { Database } from "../database.ts";
import {
  type Agreement,
  type Cell,
  type Point,
  type ReportQuery,
  readAgreement,
  readCells,
  readPoints,
  readSpreads,
  type Spread,
  type SUMS,
} from "./report-queries.ts";
import { score } from "./scorecard.ts";

const MAX_GROUPS = 100;
const MAX_POINTS = 100;
const STEPS_MS = [1, 5, 15, 60, 180, 360, 720, 1440, 10_080].map((minutes) => minutes * 60_000);

/**
 * The scorecard and figures of a period, in all and for each group, with a series for charts. Its queries run one
 * after another, so that it never takes the connections that tasks need.
 */
export async function report(database: Database, query: ReportQuery) {
  const { from, to, by } = query;
  if (!(from < to)) throw new Fault("request_invalid", "The period must begin before it ends.");
  return {
    from: from.toISOString(),
    to: to.toISOString(),
    total: await readTotal(database, query),
    groups: by ? await readGroups(database, query) : [],
    ...(await readSeries(database, query)),
  };
}

export async function readTotal(database: Database, query: ReportQuery) {
  const [whole] = await readGroups(database, { ...query, by: undefined });
  return whole?.figures ?? figuresOf([], undefined, undefined);
}

async function readGroups(database: Database, query: ReportQuery) {
  const groups = new Map<string | null, Cell[]>();
  for (const cell of await readCells(database, query)) groups.set(cell.key, [...(groups.get(cell.key) ?? []), cell]);
  const spreads = await readSpreads(database, query);
  const agreements = await readAgreement(database, query);
  const size = (of: readonly Cell[]) => of.reduce((tasks, cell) => tasks + cell.tasks, 0);
  return [...groups]
    .sort(([, left], [, right]) => size(right) - size(left))
    .slice(0, MAX_GROUPS)
    .map(([key, own]) => {
      const isOwn = (row: { key: string | null }) => row.key === key;
      return { key, figures: figuresOf(own, spreads.find(isOwn), agreements.find(isOwn)) };
    });
}

function figuresOf(cells: readonly Cell[], spread: Spread | undefined, agreement: Agreement | undefined) {
  const total = (name: keyof typeof SUMS, test = (_cell: Cell) => true) =>
    cells.filter(test).reduce((all, cell) => all + cell[name], 0);
  const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : null);
  const rate = (part: keyof typeof SUMS, whole: keyof typeof SUMS) =>
    [ratio(total(part), total(whole)), total(whole)] as const;
  const meanMs = (name: keyof typeof SUMS) => ratio(total(name), total("timed"));
  const [approve = 0, confirm = 0, human = 0, reject = 0] = VERDICTS.map((lane) =>
    total("tasks", (cell) => cell.lane === lane),
  );
  const [p50 = null, p95 = null] = spread?.percentiles ?? [];
  const { repeats = 0, agreed = 0 } = agreement ?? {};
  return {
    tasks: total("tasks"),
    scorecard: [
      score("format", ...rate("formatFailures", "replies")),
      score("consistency", ratio(agreed, repeats), repeats),
      score("timing", p95, total("timed")),
      score("session", ...rate("sessionFaults", "inSessions")),
      score("tools", ...rate("toolFaults", "toolCalls")),
    ],
    statuses: STATUSES.map((status) => ({ status, tasks: total("tasks", (cell) => cell.status === status) })).filter(
      ({ tasks }) => tasks > 0,
    ),
    lanes: { approve, confirm, human, reject },
    phases: {
      plan_ms: meanMs("planMs"),
      review_ms: meanMs("reviewMs"),
      commit_ms: meanMs("commitMs"),
      tool_ms: meanMs("toolMs"),
      wait_ms: meanMs("waitMs"),
    },
    latency: { p50_ms: p50, p95_ms: p95 },
    confidence: {
      mean: ratio(
        total("confidence"),
        total("tasks", ({ band }) => band !== null),
      ),
      bands: Array.from({ length: 10 }, (_none, band) => total("tasks", (cell) => cell.band === band)),
    },
    edited: total("edited"),
    replies: total("replies"),
    format_failures: total("formatFailures"),
    repairs: total("repairs"),
    drifts: total("drifts"),
    retries: total("retries"),
    fallbacks: total("fallbacks"),
    tokens: total("tokens"),
    cost: total("cost"),
    feedback: { count: total("feedbacks"), mean: ratio(total("feedback"), total("feedbacks")) },
  };
}

const NO_TASKS: Point = {
  tasks: 0,
  committed: 0,
  failed: 0,
  reviewed: 0,
  format_failures: 0,
  mean_ms: null,
  tokens: 0,
  cost: 0,
};

async function readSeries(database: Database, query: ReportQuery) {
  const [from, to] = [query.from.getTime(), query.to.getTime()];
  const stepMs = STEPS_MS.find((step) => step * MAX_POINTS >= to - from) ?? Math.ceil((to - from) / MAX_POINTS);
  const rows = await readPoints(database, query, stepMs);
  const points = new Map(rows.map(({ step, ...point }) => [step, point]));
  const first = Math.floor(from / stepMs);
  const series = Array.from({ length: Math.ceil(to / stepMs) - first }, (_none, index) => ({
    at: new Date((first + index) * stepMs).toISOString(),
    ...(points.get(first + index) ?? NO_TASKS),
  }));
  return { step_ms: stepMs, series };
}
