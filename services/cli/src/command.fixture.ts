import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { until } from "@plancommit/testkit/until";
import { afterAll } from "vitest";

export interface Place {
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly stdin?: string;
}

/** No model and no gateway of the machine's, and ports that no other test takes. */
const BARE = {
  PATH: process.env.PATH,
  PG_BIN: process.env.PG_BIN,
  PLANCOMMIT_HTTP_PORT: "0",
  PLANCOMMIT_GRPC_PORT: "0",
};

const children = new Set<ChildProcess>();
afterAll(() => Promise.all([...children].map((child) => child.kill() && once(child, "exit"))));

/** Runs a program to its end, whatever its exit code. */
export async function run(program: string, args: readonly string[], place: Place) {
  const { printed, ended } = launch(program, args, place);
  return { code: await ended, ...printed };
}

/** Starts a program, which lasts until it is stopped or the test file ends. */
export function launch(program: string, args: readonly string[], { cwd, env, stdin }: Place) {
  const child = spawn(program, args, { cwd, env: { ...BARE, ...env } });
  children.add(child.once("exit", () => children.delete(child)));
  child.stdin.end(stdin);
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      printed[name] += text;
    });
  }
  const ended = once(child, "close").then(([code]): number | null => code);
  const all = () => printed.stdout + printed.stderr;
  return {
    printed,
    ended,
    /** Resolves once the text has been printed so many times in all. */
    async prints(text: string, times = 1): Promise<void> {
      const hasPrinted = () => all().split(text).length > times;
      await until(() => hasPrinted() || child.exitCode !== null).catch(() => {});
      if (!hasPrinted()) throw new Error(`"${text}" was not printed ${times} times:\n${all()}`);
    },
    stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
      child.kill(signal);
      return ended;
    },
  };
}

/** The command lines of the processes that name a folder. */
export async function processesIn(folder: string): Promise<string[]> {
  const { stdout } = await run("ps", ["-Aww", "-o", "args"], { cwd: "/" });
  return stdout.split("\n").filter((line) => line.includes(folder));
}
