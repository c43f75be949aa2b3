import { setTimeout as sleep } from "node:timers/promises";
import type { LocalServer } from "@plancommit/local/server";
import type { Replica } from "./fleet.ts";
import type { NatsNodes } from "./nats-nodes.ts";
import type { Random } from "./random.ts";
import type { Wire } from "./wire.ts";

export interface World {
  readonly replicas: readonly Replica[];
  readonly postgres: LocalServer;
  readonly wire: Wire;
  readonly nats: NatsNodes;
}

/** Each resolves when the fault has ended, which is before the system has recovered from it. */
type Fault = (world: World, random: Random) => Promise<void>;

const restart = async (replicas: readonly Replica[], signal: NodeJS.Signals, downMs: number) => {
  await Promise.all(replicas.map((replica) => replica.end(signal)));
  await sleep(downMs);
  for (const replica of replicas) replica.start();
  await Promise.all(replicas.map((replica) => replica.ready()));
};

const FAULTS = {
  "kill a replica": ({ replicas }, random) => restart([random.pick(replicas)], "SIGKILL", random.below(500)),

  "kill both replicas": ({ replicas }, random) => {
    const { service } = random.pick(replicas);
    return restart(
      replicas.filter((replica) => replica.service === service),
      "SIGKILL",
      random.below(500),
    );
  },

  "kill an executor": ({ replicas }, random) =>
    restart([random.pick(replicas.filter(({ service }) => service === "tool-executor"))], "SIGKILL", 0),

  // Often for longer than a lease, so that it wakes as a stale worker.
  async "pause a replica"({ replicas }, random) {
    const replica = random.pick(replicas);
    replica.signal("SIGSTOP");
    await sleep(random.below(9000));
    replica.signal("SIGCONT");
  },

  async "crash Postgres"({ postgres }, random) {
    await postgres.crash();
    await sleep(random.below(2000));
    await postgres.start();
  },

  async "pause Postgres"({ wire }, random) {
    wire.freeze(true);
    await sleep(random.below(random.pick([2000, 2000, 10_000])));
    wire.freeze(false);
  },

  async "cut connections after a commit"({ wire }) {
    wire.cutAfterCommits(12);
    await sleep(700);
  },

  async "crash NATS"({ nats }, random) {
    const node = random.pick(nats.nodes);
    await node.crash();
    // A cluster must carry on without the node.
    await sleep(nats.nodes.length > 1 ? 15_000 : random.below(2000));
    await node.start();
  },

  async "pause NATS"({ nats }, random) {
    const { pid } = random.pick(nats.nodes);
    process.kill(pid, "SIGSTOP");
    await sleep(random.below(random.pick([2000, 8000])));
    process.kill(pid, "SIGCONT");
  },

  "wipe NATS": ({ nats }) => nats.wipe(),
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;

/** Every kind in a shuffled order, over and over, so that even a short run has them all. */
export function scheduleFaults(count: number, random: Random, clustered: boolean): FaultName[] {
  const kinds = (Object.keys(FAULTS) as FaultName[]).filter((name) => !clustered || name !== "wipe NATS");
  const schedule: FaultName[] = [];
  while (schedule.length < count) {
    for (const left = [...kinds]; left.length > 0; ) schedule.push(...left.splice(random.below(left.length), 1));
  }
  return schedule.slice(0, count);
}

export function inject(name: FaultName, world: World, random: Random): Promise<void> {
  return FAULTS[name](world, random);
}
