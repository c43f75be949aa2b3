import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, fstatSync, openSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";

export interface LocalServer {
  /** Holds the credentials. It stays the same across `stop` and `start`. */
  readonly url: string;
  readonly port: number;
  /** Changes with each start. */
  readonly pid: number;
  stop(): Promise<void>;
  /** Ends the server with no chance to save anything. */
  crash(): Promise<void>;
  /** Starts it again on the same port and data, unless it is running. */
  start(): Promise<void>;
}

export interface ServerSpec {
  readonly name: string;
  readonly url: string;
  readonly port: number;
  readonly logPath: string;
  readonly readyLine: string;
  readonly crashSignal: NodeJS.Signals;
  /** Spawn it detached, or Ctrl-C would stop the server before its clients have drained. */
  launch(log: number): ChildProcess;
}

const START_TIMEOUT_MS = 120_000;
const POLL_MS = 10;

/** Starts a server, and resolves when it takes connections. It never outlives this process. */
export async function startServer(spec: ServerSpec): Promise<LocalServer> {
  let child = await launch(spec);
  return {
    url: spec.url,
    port: spec.port,
    get pid() {
      return Number(child.pid);
    },
    stop: () => end(child, "SIGINT"),
    crash: () => end(child, spec.crashSignal),
    async start() {
      if (!isRunning(child)) child = await launch(spec);
    },
  };
}

async function launch(spec: ServerSpec): Promise<ChildProcess> {
  const log = openSync(spec.logPath, "a", 0o600);
  const logStart = fstatSync(log).size;
  const child = spec.launch(log);
  closeSync(log);
  await once(child, "spawn");
  tieToThisProcess(child);

  const deadline = Date.now() + START_TIMEOUT_MS;
  for (;;) {
    const failed = !isRunning(child) || Date.now() > deadline;
    const output = (await readFile(spec.logPath)).toString("utf8", logStart);
    if (failed) {
      await end(child, spec.crashSignal);
      throw new Error(`${spec.name} did not start. From ${spec.logPath}:\n${output.slice(-2000).trim()}`);
    }
    if (output.includes(spec.readyLine)) return child;
    await setTimeout(POLL_MS);
  }
}

/** No handler runs on SIGKILL, but the system closes our pipes: a shell waits for that, then stops the server. */
function tieToThisProcess(child: ChildProcess): void {
  const watchdog = spawn("/bin/sh", ["-c", 'read _; kill -INT "$0"; kill -CONT "$0"', String(child.pid)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  child.once("exit", () => watchdog.kill("SIGKILL"));
}

async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (!isRunning(child)) return;
  child.kill(signal);
  // A paused process would never act on the signal.
  child.kill("SIGCONT");
  await once(child, "exit");
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}
