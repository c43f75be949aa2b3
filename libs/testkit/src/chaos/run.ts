import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { createClient } from "@plancommit/api/client";
import { startPostgres } from "@plancommit/local/postgres";
import { connect } from "@plancommit/store/database";
import { checkHistory, type Violation } from "../history.ts";
import { startScriptedModel } from "../scripted-model.ts";
import { until } from "../until.ts";
import { longestStallMs, type Period, readStored } from "./collect.ts";
import { inject, scheduleFaults, type World } from "./faults.ts";
import { startFleet } from "./fleet.ts";
import { answerAsModel, submitTasks, workInbox } from "./load.ts";
import { startNatsNodes } from "./nats-nodes.ts";
import { seededRandom } from "./random.ts";
import { startShop } from "./shop.ts";
import { startWire } from "./wire.ts";

export interface ChaosOptions {
  /** The built `plancommit`. */
  readonly command: string;
  /** An empty folder for data and logs. */
  readonly dir: string;
  readonly seed: number;
  readonly tasks: number;
  readonly faults: number;
  readonly natsNodes: number;
  /** The quiet time after each fault. Without it faults follow closely, and strike a system that is still recovering. */
  readonly calmMs?: number | undefined;
  readonly onFault?: (name: string, number: number) => void;
}

export interface ChaosReport {
  readonly violations: readonly Violation[];
  readonly statuses: Readonly<Record<string, number>>;
  readonly effects: number;
  readonly doubts: number;
  readonly longestStallMs: number;
}

const PROJECT = join(import.meta.dirname, "project");

/** Two replicas of each service under load and a seeded schedule of faults. Then it heals, drains and checks. */
export async function runChaos(options: ChaosOptions): Promise<ChaosReport> {
  const cleanUps: (() => unknown)[] = [];
  try {
    return await run(options, await startWorld(options, cleanUps));
  } finally {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  }
}

async function startWorld({ command, dir, seed, natsNodes }: ChaosOptions, cleanUps: (() => unknown)[]) {
  const postgres = await startPostgres({ dir: join(dir, "postgres"), settings: { max_connections: 300 } });
  cleanUps.push(postgres.crash);
  const nats = await startNatsNodes(dir, natsNodes);
  const [wire, shop, model] = [
    await startWire(postgres.port),
    await startShop(seededRandom(seed, "shop")),
    await startScriptedModel(answerAsModel),
  ];
  const database = connect(postgres.url);
  cleanUps.push(...nats.nodes.map((node) => node.crash), wire.close, shop.close, model.close, database.close);

  const admin = randomBytes(24).toString("hex");
  const env = {
    PATH: process.env.PATH,
    DATABASE_URL: Object.assign(new URL(postgres.url), { port: wire.port }).href,
    NATS_URL: nats.url,
    MODEL_URL: model.url,
    SHOP_URL: shop.url,
    PLANCOMMIT_ADMIN_TOKEN: admin,
    PLANCOMMIT_DATA_DIR: join(dir, "data"),
  };
  const replicas = await startFleet({ command, project: PROJECT, dir, env });
  cleanUps.push(() => Promise.all(replicas.map((replica) => replica.end("SIGKILL"))));
  await Promise.all(replicas.map((replica) => replica.ready()));

  const urls = replicas.filter(({ service }) => service === "gateway").map(({ url }) => url);
  const cli = (...args: string[]) =>
    promisify(execFile)(command, args, {
      cwd: PROJECT,
      env: { ...env, PLANCOMMIT_URL: urls[0], PLANCOMMIT_TOKEN: admin },
    });
  await cli("deploy");
  const reviewer = (await cli("token", "create", "reviewer", "--role", "reviewer")).stdout.trim();
  const clientsOf = (token: string) => urls.map((url) => createClient({ url, token }));
  return {
    replicas,
    postgres,
    wire,
    nats,
    shop,
    database,
    submitters: clientsOf(admin),
    reviewers: clientsOf(reviewer),
  };
}

async function run(options: ChaosOptions, world: Awaited<ReturnType<typeof startWorld>>): Promise<ChaosReport> {
  const { seed, tasks: total } = options;
  const { shop, database } = world;
  const periods: Period[] = [];
  const finished = new AbortController();
  // Each fault gets its share of the tasks, spread over the time just before it strikes and while it lasts.
  let [begun, begunAt] = [0, Date.now()];
  const allowed = () =>
    Math.ceil((total * (begun - 1 + Math.min(1, (Date.now() - begunAt) / 2000))) / Math.max(1, options.faults));
  const nextShare = () => {
    [begun, begunAt] = [begun + 1, Date.now()];
  };

  const reviewing = workInbox(world.reviewers, shop, seededRandom(seed, "inbox"), finished.signal);
  const working = async () => {
    const [accepted] = await Promise.all([
      submitTasks({ total, allowed, clients: world.submitters, random: seededRandom(seed, "load") }),
      injectFaults(options, world, periods, nextShare),
    ]);
    await drain(database);
    return accepted;
  };
  const [accepted] = await Promise.all([working().finally(() => finished.abort()), reviewing]);

  const history = {
    accepted,
    ...(await readStored(database)),
    announced: await world.nats.announced(),
    requests: shop.requests,
  };
  const statuses: Record<string, number> = {};
  for (const status of history.audited.values()) statuses[status] = (statuses[status] ?? 0) + 1;
  return {
    violations: checkHistory(history),
    statuses,
    effects: shop.requests.filter(({ tookEffect }) => tookEffect).length,
    doubts: [...history.journals.values()].flat().filter(({ type }) => type === "call.doubted").length,
    longestStallMs: longestStallMs(history.journals, periods),
  };
}

async function injectFaults(
  options: ChaosOptions,
  world: World,
  periods: Period[],
  nextShare: () => void,
): Promise<void> {
  const random = seededRandom(options.seed, "faults");
  for (const [index, name] of scheduleFaults(options.faults, random, options.natsNodes > 1).entries()) {
    nextShare();
    await sleep(300 + random.below(1000));
    options.onFault?.(name, index + 1);
    const from = Date.now();
    await inject(name, world, random);
    periods.push({ from, to: Date.now() });
    await sleep(options.calmMs ?? 0);
  }
  nextShare();
}

/** Waits until no task has a head, or their number has stood still for a minute. The checker names what is left. */
async function drain({ pool }: ReturnType<typeof connect>): Promise<void> {
  let [left, changedAt] = [-1, Date.now()];
  await until(
    async () => {
      const { rows } = await pool.query<{ count: number }>("select count(*)::int from plancommit.heads");
      if (rows[0]?.count !== left) [left, changedAt] = [rows[0]?.count ?? 0, Date.now()];
      return left === 0 || Date.now() - changedAt > 60_000;
    },
    { timeoutMs: 3_600_000, intervalMs: 250 },
  );
}
