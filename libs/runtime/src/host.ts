import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { briefly } from "@plancommit/store/briefly";
import { connect, isOutage } from "@plancommit/store/database";
import { createJournal } from "@plancommit/store/journal";
import { isMigrated, migrate } from "@plancommit/store/migrate";
import type { Queue, Stage, Step } from "@plancommit/task";
import { connectBus } from "./bus.ts";
import type { Core } from "./core.ts";
import { givingWayTo } from "./give-way.ts";
import type { Logger } from "./log.ts";
import { createOutbox } from "./outbox.ts";
import { type Pull, type Pulling, startPulling } from "./pull.ts";
import { PUBLIC_EVENTS } from "./streams.ts";
import { createSweeper, SWEEP_MS } from "./sweeper.ts";
import { type Tracing, UNRECORDED } from "./tracing.ts";
import { createWorker, RENEW_MS, type Worker } from "./worker.ts";

/** One process's connections and loops. Any number of services run on it. */
export interface Host extends Core {
  /** Runs a stage: its consumer, its leases and its sweeper. */
  work(stage: Stage, step: Step): void;
  pull(pull: Pull): void;
  /** Repeats a job, never overlapping itself, until the drain. A failure is logged when it begins. */
  every(name: string, intervalMs: number, job: () => Promise<unknown>): void;
  /** Runs after the work under way has finished, and before the connections close. */
  onStop(close: () => unknown): void;
  /** What keeps this process from working now. Empty means ready. */
  problems(): Promise<string[]>;
  /** Drains: calls under way finish and are recorded. */
  stop(): Promise<void>;
}

export interface HostOptions {
  readonly databaseUrl: string;
  readonly natsUrl: string;
  readonly log: Logger;
  readonly tracing?: Tracing;
  readonly tasksInFlight?: number;
  readonly bulkInFlight?: number;
}

const PROBE_MS = 1500;

/** Waits for Postgres and NATS for as long as they are away. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { log, tasksInFlight = 4096, bulkInFlight = 128 } = options;
  const [drain, done] = [new AbortController(), new AbortController()];
  setMaxListeners(0, drain.signal, done.signal);
  const core = await connectCore(options, drain.signal);
  const pulls: Pulling[] = [];
  const loops: Promise<void>[] = [];
  const idlers: (() => Promise<void>)[] = [];
  const closers: (() => unknown)[] = [];

  const pull: Host["pull"] = (source) => void pulls.push(startPulling(core.bus, log, drain.signal, source));
  const every: Host["every"] = (name, intervalMs, job) =>
    void loops.push(repeat(log, drain.signal, name, intervalMs, job));

  function workQueue(stage: Stage, queue: Queue, worker: Worker): void {
    pull(worker);
    idlers.push(worker.idle);
    every(`sweep ${queue}`, SWEEP_MS, createSweeper(core, stage, queue));
    // Leases outlast the drain, or a call that is finishing would be put in doubt.
    void repeat(log, done.signal, `renew ${queue} leases`, RENEW_MS, worker.renew);
  }

  // Consumers of public events need the stream to be there before the first task ends.
  every("keep the stream of events", 5000, () => core.bus.ensure(PUBLIC_EVENTS));
  let stopping: Promise<void> | undefined;

  async function stop(): Promise<void> {
    drain.abort();
    await Promise.all([...pulls.map(({ stopped }) => stopped), ...loops]);
    await Promise.all(idlers.map((idle) => idle()));
    for (const close of closers.reverse()) await close();
    done.abort();
    if (core.bus.isConnected()) await answers(core.bus.connection.flush());
    await Promise.all([core.bus.connection.close(), core.database.close(), core.tracing.stop()]);
  }

  return {
    ...core,
    pull,
    every,
    work(stage, step) {
      const worker = createWorker(core, stage, stage, step, tasksInFlight);
      workQueue(stage, stage, worker);
      if (stage !== "planner") return;
      workQueue(
        stage,
        "planner-bulk",
        givingWayTo(worker, createWorker(core, stage, "planner-bulk", step, bulkInFlight)),
      );
    },
    onStop: (close) => void closers.push(close),
    problems: briefly(() => findProblems(core, pulls)),
    stop: () => (stopping ??= stop()),
  };
}

async function connectCore(
  { databaseUrl, natsUrl, log, tracing = UNRECORDED }: HostOptions,
  draining: AbortSignal,
): Promise<Core> {
  const database = connect(databaseUrl, (err) => log.debug({ err }, "an idle connection to Postgres broke"));
  for (let ready = false; !ready; ) {
    try {
      if (!(await isMigrated(database))) await migrate(databaseUrl);
      ready = true;
    } catch (err) {
      if (!isOutage(err)) throw err;
      log.warn({ err }, "waiting for Postgres");
      await sleep(1000);
    }
  }
  const waiting = setInterval(() => log.warn("waiting for NATS"), 2000);
  const bus = await connectBus(natsUrl, log).finally(() => clearInterval(waiting));
  return { database, journal: createJournal(database), bus, outbox: createOutbox(bus, log), log, tracing, draining };
}

async function findProblems({ database, bus, draining }: Core, pulls: readonly Pulling[]): Promise<string[]> {
  if (draining.aborted) return ["the process is stopping"];
  const [postgres, nats] = await Promise.all([
    answers(database.keyed.query("select")),
    bus.isConnected() && answers(bus.connection.flush()),
  ]);
  return [
    ...(postgres ? [] : ["Postgres does not answer"]),
    ...(nats ? [] : ["NATS does not answer"]),
    ...(nats && !pulls.every(({ isAttached }) => isAttached()) ? ["a JetStream consumer is not attached"] : []),
  ];
}

function answers(probe: Promise<unknown>): Promise<boolean> {
  const answered = probe.then(
    () => true,
    () => false,
  );
  return Promise.race([answered, sleep(PROBE_MS, false, { ref: false })]);
}

async function repeat(
  log: Logger,
  signal: AbortSignal,
  job: string,
  intervalMs: number,
  run: () => Promise<unknown>,
): Promise<void> {
  for (let failing = false; !signal.aborted; ) {
    try {
      await run();
      if (failing) log.info({ job }, "a job works again");
      failing = false;
    } catch (err) {
      if (!failing) log[isOutage(err) ? "warn" : "error"]({ err, job }, "a job is failing");
      failing = true;
    }
    await sleep(intervalMs, undefined, { signal }).catch(() => {});
  }
}
