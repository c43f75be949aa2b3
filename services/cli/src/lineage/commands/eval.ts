import { mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { JsonOption } from "../../declare/command.ts";
import { EXIT, Stop } from "../../exit.ts";
import { withProgress } from "../../progress.ts";
import { printJson } from "../../terminal.ts";
import { readCandidates } from "../candidates.ts";
import { evaluate, type Settings, type Trial } from "../eval/evaluate.ts";
import { junit } from "../eval/junit.ts";
import { type CaseOptions, readCases } from "../eval/read-cases.ts";
import { printEvaluation } from "../eval/view.ts";
import { checkModel, noteMatcher, type Outside, openOutside } from "../outside.ts";

interface Options extends JsonOption, Settings, CaseOptions {
  readonly minAccuracy: number;
  readonly minSampled: number;
  readonly offline?: boolean;
  readonly junit?: string;
}

export async function run(paths: readonly string[], options: Options): Promise<void> {
  const outside = await openOutside(process.cwd(), process.env);
  try {
    checkModel(outside, options.model);
    const workflows = await readCandidates(outside.operator);
    const trials: Trial[][] = [];
    for (const file of await filesIn(paths)) trials.push(await readCases(file, workflows, options));
    const planned = trials.flat().flatMap(({ given, workflow }) => (given.replies ? [] : workflow));
    noteMatcher(outside, planned, options.model);
    const passes = await runBoth(trials.flat(), outside, options);
    const { baseline, sampled } = passes;
    const ok = (baseline.accuracy ?? 0) >= options.minAccuracy && (sampled.accuracy ?? 0) >= options.minSampled;
    if (!ok) process.exitCode = EXIT.refused;
    if (options.json) printJson({ ok, ...passes });
    else printEvaluation(baseline, sampled);
    if (options.junit) {
      await mkdir(dirname(options.junit), { recursive: true });
      await writeFile(options.junit, junit(passes));
    }
  } finally {
    await outside.close();
  }
}

function runBoth(trials: readonly Trial[], { models, operator, read }: Outside, options: Options) {
  const bench = { models, tools: operator.tools, read: options.offline ? undefined : read };
  return withProgress("Evaluating", 2 * trials.length * options.samples, async (advance) => ({
    baseline: await evaluate(trials, bench, { ...options, temperature: 0 }, advance),
    sampled: await evaluate(trials, bench, options, advance),
  }));
}

async function filesIn(paths: readonly string[]): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths.length > 0 ? paths : ["evals"]) {
    const found = await stat(path).catch((cause) => {
      throw new Stop("usage", `There is no file or folder ${path}. Name a file of cases.`, { cause });
    });
    const names = found.isDirectory() ? await readdir(path) : undefined;
    const inside = names?.filter((name) => /^[^.].*\.(ya?ml|jsonl|ndjson|csv|tsv)$/i.test(name)).sort();
    if (inside?.length === 0) throw new Stop("usage", `${path} holds no YAML, JSON Lines or CSV file.`);
    files.push(...(inside?.map((name) => join(path, name)) ?? [path]));
  }
  return files;
}
