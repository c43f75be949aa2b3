// node table.mjs [job ...]: runs each job in each of PASSES passes, so that the sides alternate, and prints a table.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

const JOBS = [
  "restate:workflow",
  "plancommit:all",
  "dbos:direct",
  "plancommit:split",
  "lean=restate:workflow",
  "langgraph",
  "bare",
];
const jobs = process.argv.length > 2 ? process.argv.slice(2) : JOBS;
const passes = Number(process.env.PASSES ?? 2);

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 22 || (major === 22 && minor < 19)) {
  console.error(`The peers need Node 22.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const cwd = import.meta.dirname;
const env = {
  PLANCOMMIT_BIN: join(cwd, "../../services/cli/bin/plancommit.mjs"),
  ...process.env,
  // Every side runs on this very Node.
  PATH: `${dirname(process.execPath)}:${process.env.PATH}:/usr/sbin`,
};
const run = (program, args) =>
  execFileSync(program, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });
if (!existsSync(join(cwd, "node_modules"))) run("npm", ["install", "--ignore-scripts", "--no-package-lock"]);

const results = new Map(jobs.map((job) => [job, []]));
for (let pass = 0; pass < passes; pass++) {
  for (const job of jobs) {
    const line = run("./run.sh", [job]).trim();
    console.error(line);
    results.get(job).push(JSON.parse(line));
  }
}

const mean = (job, read) => results.get(job).reduce((sum, result) => sum + read(result), 0) / passes;
const rate = (job) => mean(job, ({ c256 }) => c256?.perSec);
const shown = (value, digits = 0) => (Number.isNaN(value) ? "" : value.toFixed(digits));
const COLUMNS = {
  Job: (job) => job,
  "Tasks/s at 256": (job) => shown(rate(job)),
  [`Ratio to ${jobs[0]}`]: (job) => shown(rate(job) / rate(jobs[0]), 2),
  "Median ms at 1": (job) =>
    shown(
      mean(job, ({ c1 }) => c1?.p50),
      1,
    ),
  "Bytes stored a task": (job) => shown(mean(job, ({ pg }) => pg?.storedBytes)),
  "PSS in MB at 256": (job) => shown(mean(job, ({ c256 }) => c256?.pssMb)),
};
const names = Object.keys(COLUMNS);
const rows = [names, names.map(() => "---"), ...jobs.map((job) => Object.values(COLUMNS).map((cell) => cell(job)))];
console.log(rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
