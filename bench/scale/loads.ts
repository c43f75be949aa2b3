import { setTimeout as sleep } from "node:timers/promises";
import { closedLoop, cpuPercent, medianMs, timed } from "./measure.ts";
import type { System } from "./system.ts";

const MANY = Number(process.env.MANY ?? 100_000);

/** The median of three runs, as in the peers' benchmark. */
export async function usualRate({ commit }: System): Promise<number> {
  const run = async () => (await closedLoop(256, { seconds: 6 }, commit)).perSecond;
  const [, median = Number.NaN] = [await run(), await run(), await run()].sort((left, right) => left - right);
  return median;
}

/** Ideally 2,000 tasks that each wait 2 s for the model complete at 1,000 a second. */
export async function slowModel({ commit }: System) {
  let completed = 0;
  let lanes = 0;
  const load = closedLoop(2000, { seconds: 24 }, async () => {
    // Callers do not all arrive in the same millisecond.
    if (lanes < 2000) await sleep(lanes++);
    await commit("delay=2000");
    completed++;
  });
  await sleep(8000);
  const before = completed;
  await sleep(16_000);
  const perSecond = (completed - before) / 16;
  await load;
  return { "tasks/s, of an ideal 1,000": perSecond };
}

export async function oneSlowCall({ commit }: System) {
  const alone = await closedLoop(16, { seconds: 8 }, commit);
  const [, beside] = await Promise.all([commit("delay=30000"), closedLoop(16, { seconds: 30 }, commit)]);
  return { "p99 ms at 16 in flight": alone.p99Ms, "beside a 30 s call": beside.p99Ms };
}

export async function burst(system: System) {
  const usual = await usualRate(system);
  let accepted = 0;
  const ms = await timed(async () => {
    accepted = (await flood(system, MANY, { text: "A refund." })).perSecond;
    await system.drained();
  });
  return {
    "usual tasks/s": usual,
    "accepted a second": accepted,
    "committed and audited a second": (MANY * 1000) / ms,
    "peak MB": system.peakMb(),
  };
}

export async function longQueue(system: System) {
  const [usual, restingEmpty] = [await usualRate(system), await system.drained().then(() => cpuPercent(10))];
  await flood(system, MANY, { text: "amount=400" });
  await system.drained();
  // Or the load's own aftermath would be taken for the cost of waiting.
  await system.database.query("vacuum analyze");
  return {
    "usual tasks/s": usual,
    "% of a core at rest, none waiting": restingEmpty,
    "% of a core at rest, all waiting": await cpuPercent(10),
    "inbox ms": await medianMs(50, () => system.api("/v1/reviews")),
    "queue counts ms": await medianMs(20, () => system.api("/v1/queues")),
    "tasks/s, all waiting": await usualRate(system),
  };
}

export async function bulk(system: System) {
  const interactive = () => closedLoop(1, { seconds: 5 }, system.commit);
  const alone = await interactive();
  await flood(system, 40_000, { text: "A refund." }, "bulk");
  const waiting = "select count(*) from plancommit.heads where next = 'planner-bulk'";
  const open = async () => Number((await system.database.query(waiting)).rows[0].count);
  const [before, beside, after] = [await open(), await interactive(), await open()];
  return {
    "median ms alone": alone.medianMs,
    "p99 ms alone": alone.p99Ms,
    "median ms behind the bulk": beside.medianMs,
    "p99 ms behind the bulk": beside.p99Ms,
    "bulk tasks waiting": after,
    "bulk tasks/s meanwhile": (before - after) / 5,
  };
}

export async function tenfold({ commit }: System) {
  const msEach = async (count: number, text: string, workflow?: string) =>
    1000 / (await closedLoop(32, { count }, () => commit(text, workflow))).perSecond;
  const words = (bytes: number) => "word ".repeat(bytes / 5);
  return {
    "ms a task, 2 kB of input": await msEach(2000, words(2000)),
    "20 kB": await msEach(2000, words(20_000)),
    "200 kB": await msEach(300, words(200_000)),
    "10 intents": await msEach(2000, "A refund.", "intents10"),
    "100 intents": await msEach(2000, "A refund.", "intents100"),
    "3 steps": await msEach(2000, "A refund.", "steps3"),
    "30 steps": await msEach(300, "A refund.", "steps30"),
    "10 items": await msEach(600, "A refund.", "items10"),
    "100 items": await msEach(64, "A refund.", "items100"),
    "1,000 items": await msEach(32, "A refund.", "items1000"),
    "3 rounds": await msEach(1000, "rounds=3", "rounds"),
    "30 rounds": await msEach(100, "rounds=30", "rounds"),
  };
}

export function flood({ api }: System, count: number, input: object, priority?: "bulk") {
  return closedLoop(256, { count }, () => api("/v1/tasks", { workflow: "refund", input, priority }));
}
