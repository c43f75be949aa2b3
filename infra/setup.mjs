// Makes a checkout ready to run, doing only what is missing. It needs nothing but Node and npm.
// With --browser it also looks for Chromium, which the console's tests drive.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { fileURLToPath } from "node:url";
import { findChromium, findNats, findPostgres, findProgram, PACKAGES } from "../libs/local/src/programs.mjs";

const PNPM = ["npx", "-y", "pnpm@10.34.11"];
const SOURCES = ["libs", "services", "package.json", "pnpm-lock.yaml", "tsdown.config.ts", "tsconfig.build.json"];

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
try {
  await installPrograms();
  whenStale("node_modules/.installed", ["pnpm-lock.yaml", "pnpm-workspace.yaml"], () =>
    run([...PNPM, "install", "--frozen-lockfile", "--config.confirm-modules-purge=false"]),
  );
  whenStale("dist/.built", SOURCES, () => run(["npm", "run", "--silent", "build"]));
} catch (error) {
  console.error(`Set-up stopped. ${error.message}`);
  process.exitCode = 1;
}

async function installPrograms() {
  if (process.env.PG_BIN && !findPostgres()) {
    throw new Error(`PG_BIN is ${process.env.PG_BIN}, which holds no program named postgres.`);
  }
  const missing = [
    !findNats() && PACKAGES.nats,
    !findPostgres() && PACKAGES.postgres,
    process.argv.includes("--browser") && !findChromium() && PACKAGES.chromium,
  ].filter(Boolean);
  if (missing.length === 0) return;

  const names = missing.map(({ apt }) => apt).join(", ");
  const commands = installCommands(missing);
  if (!commands) throw new Error(`Install these, put them on PATH, and run this again: ${names}.`);
  console.log(`Missing: ${names}. Installing with:\n${commands.map((command) => `  ${command.join(" ")}`).join("\n")}`);
  console.log("A package may start a system service. PlanCommit runs its own copies, and does not need those.");
  if (!(await agrees())) throw new Error(`Nothing was installed. Install these, and run this again: ${names}.`);
  for (const command of commands) run(command);
}

function installCommands(packages) {
  if (findProgram("apt-get")) {
    const sudo = process.getuid() === 0 ? [] : ["sudo"];
    const apt = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"];
    return [
      [...apt, "update"],
      [...apt, "install", "-y", "--no-install-recommends", ...packages.map(({ apt }) => apt)],
    ];
  }
  if (findProgram("brew")) return [["brew", "install", ...packages.map(({ brew }) => brew)]];
}

async function agrees() {
  if (!process.stdin.isTTY || process.env.CI) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question("Go ahead? [Y/n] ");
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

/** The stamp takes the time at which the work began, so an edit made meanwhile still counts as new. */
function whenStale(stamp, sources, work) {
  if (existsSync(stamp) && sources.every((source) => lastChange(source) < statSync(stamp).mtimeMs)) return;
  const began = new Date();
  work();
  writeFileSync(stamp, "");
  utimesSync(stamp, began, began);
}

function lastChange(path) {
  const stats = statSync(path);
  const names = stats.isDirectory() ? readdirSync(path).filter((name) => name !== "node_modules") : [];
  return Math.max(stats.mtimeMs, ...names.map((name) => lastChange(join(path, name))));
}

function run([program, ...args]) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (status !== 0) throw new Error(`"${program} ${args.join(" ")}" failed${error ? `: ${error.message}` : ""}.`);
}
