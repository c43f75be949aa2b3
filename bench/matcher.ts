// Usage: npx tsx bench/matcher.ts TRAIN.csv TEST.csv, each with the columns `text` and `category`.
import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { z } from "zod";
import { createMatcher } from "../services/planner/src/matcher/matcher.ts";

const Rows = z.array(z.object({ text: z.string(), category: z.string() })).min(1);
const BANDS = 10;

const [trainPath, testPath] = process.argv.slice(2);
if (!trainPath || !testPath) throw new Error("Usage: npx tsx bench/matcher.ts TRAIN.csv TEST.csv");
const train = readRows(trainPath);
const requests = readRows(testPath);

const intents = [...new Set(train.map(({ category }) => category))].map((name) => ({
  name,
  description: "",
  examples: train.filter(({ category }) => category === name).map(({ text }) => text),
  params: {},
}));
const [matcher, trainingMs] = timed(() => createMatcher(intents));
const [plans, planningMs] = timed(() => requests.map(({ text }) => matcher.plan(text)));

const results = plans.map(({ actions, confidence }, at) => ({
  confidence,
  isRight: actions.length === 1 && actions[0]?.intent === requests[at]?.category,
}));
const confident = results.filter(({ confidence }) => confidence >= 0.85);
const rankedFirst = requests.filter(({ text, category }) => matcher.rank(text)[0]?.intent === category);

console.table({
  "intents, examples, requests": `${intents.length}, ${train.length}, ${requests.length}`,
  "right intent ranked first": percent(rankedFirst.length, requests.length),
  "plan is the right intent alone": percent(results.filter(({ isRight }) => isRight).length, results.length),
  "plans with confidence of 0.85 or more": percent(confident.length, results.length),
  "right among those": percent(confident.filter(({ isRight }) => isRight).length, confident.length),
  "expected calibration error": calibrationError().toFixed(3),
  "training, CPU ms": trainingMs.toFixed(0),
  "one plan, CPU ms": (planningMs / requests.length).toFixed(2),
});

function readRows(path: string): z.infer<typeof Rows> {
  return Rows.parse(parse(readFileSync(path), { columns: true, bom: true, skip_empty_lines: true }));
}

function timed<T>(work: () => T): [T, number] {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return [result, (user + system) / 1000];
}

/** The gap between confidence and accuracy in each band of confidence, weighted by the band's size. */
function calibrationError(): number {
  const gaps = new Map<number, number>();
  for (const { confidence, isRight } of results) {
    const band = Math.min(BANDS - 1, Math.floor(confidence * BANDS));
    gaps.set(band, (gaps.get(band) ?? 0) + confidence - Number(isRight));
  }
  return [...gaps.values()].reduce((sum, gap) => sum + Math.abs(gap), 0) / results.length;
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / whole).toFixed(1)}%`;
}
