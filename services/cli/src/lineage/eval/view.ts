import { counted, print, printTable, shortened, styled } from "../../terminal.ts";
import { percent } from "../percent.ts";
import type { Pass } from "./evaluate.ts";

const ofReplies = (count: number, { replies }: Pass) =>
  replies === 0 ? "no replies" : `${count} of ${replies} replies`;

const FIGURES: Readonly<Record<string, (pass: Pass) => string>> = {
  runs: ({ runs, temperature }) => `${runs} at temperature ${temperature}`,
  accuracy: ({ accuracy }) => percent(accuracy),
  "format failures": (pass) => ofReplies(pass.format_failures, pass),
  repairs: (pass) => ofReplies(pass.repairs, pass),
  agreement: ({ agreement }) => percent(agreement),
  latency: ({ latency }) => `p50 ${latency.p50_ms} ms, p95 ${latency.p95_ms} ms`,
  tokens: ({ tokens, cost }) => `${tokens.toLocaleString("en")}${cost > 0 ? `, costing ${cost.toFixed(4)}` : ""}`,
};

export function printEvaluation(baseline: Pass, sampled: Pass): void {
  for (const [index, own] of baseline.cases.entries()) {
    const other = sampled.cases[index] ?? own;
    if (own.passed === baseline.samples && other.passed === sampled.samples) continue;
    const passed = `baseline ${own.passed}/${baseline.samples}, sampled ${other.passed}/${sampled.samples}`;
    const mark = own.passed < baseline.samples ? styled("red", "FAIL  ") : styled("yellow", "FLAKY ");
    print(mark, shortened(own.name, 80), styled("dim", ` (${own.file}; ${passed})`));
    for (const fault of new Set([...own.faults, ...other.faults])) print(`      ${shortened(fault, 400)}`);
  }
  const rows = Object.entries(FIGURES).map(([name, figure]) => [name, figure(baseline), figure(sampled)]);
  printTable(["", "baseline", "sampled"], rows);
  const passing = baseline.cases.filter(({ passed }) => passed === baseline.samples).length;
  print(`${passing} of ${counted(baseline.cases.length, "case")} passed every run of the baseline.`);
}
