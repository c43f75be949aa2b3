// Closed-loop driver: node driver.mjs <peer>[:variant]. Prints one JSON line. Started by run.sh.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { PG_URL } from "./lib/ports.mjs";
import { machineCpu, treeCpu, treeMemory } from "./lib/proc.mjs";
import { knob, mock, requestFor, resultFor } from "./lib/util.mjs";

const [name, variant] = process.argv[2].split(":");
const SECONDS = knob("RUN_S", 6),
  WARMUP = knob("WARMUP_S", 10),
  RUNS = knob("RUNS", 3);
const LEVELS = (process.env.LEVELS ?? "64,256,1").split(",").map(Number);
const MAX_TASKS = 200_000; // Per run.
const system = [process.pid, Number(process.env.SERVER_PID || -1)]; // Client, worker and the peer's server; not the mock.
const ours = [...system, knob("MOCK_PID", -1)];

const db = process.env.STORE === "postgres" ? new pg.Client(PG_URL) : null;
await db?.connect();
const pgStats = async () =>
  db &&
  (
    await db.query(`
  select pg_current_wal_insert_lsn() - '0/0' as wal, pg_snapshot_xmax(pg_current_snapshot())::text as xid,
         pg_database_size(datname) as size, xact_commit + xact_rollback as xacts
  from pg_stat_database where datname = current_database()`)
  ).rows[0];

const peer = await (await import(`./peers/${name}.mjs`)).start(variant);
let allTasks = 0;

// Submits for `seconds`, then drains. The rate covers ramp-up and drain.
async function run(inFlight, seconds) {
  await mock("/reset", { modelMs: knob("MODEL_MS", 0) });
  const latencies = [];
  const pg0 = await pgStats(),
    own0 = treeCpu(ours),
    cpu0 = machineCpu(),
    t0 = performance.now();
  await Promise.all(
    Array.from({ length: inFlight }, async () => {
      while (performance.now() - t0 < seconds * 1000 && latencies.length < MAX_TASKS) {
        const id = randomUUID(),
          t = performance.now();
        const result = await peer.submit(id, requestFor(id));
        latencies.push(performance.now() - t);
        if (result !== resultFor(id)) throw new Error(`wrong result: ${result}`);
      }
    }),
  );
  const ms = performance.now() - t0,
    cpu1 = machineCpu(),
    own1 = treeCpu(ours),
    pg1 = await pgStats();
  const n = latencies.length,
    seen = await mock("/stats"),
    memory = treeMemory(system);
  if (seen.keys !== n) throw new Error(`${n} tasks but ${seen.keys} effects`);
  allTasks += n;
  latencies.sort((a, b) => a - b);
  const busy = cpu1.busy - cpu0.busy,
    total = cpu1.total - cpu0.total;
  return {
    tasks: n,
    perSec: (n / ms) * 1000,
    p50: latencies[Math.floor(n * 0.5)],
    p99: latencies[Math.floor(n * 0.99)],
    cpuMs: busy / n,
    busyPct: (busy / total) * 100,
    rssMb: memory.rss,
    pssMb: memory.pss,
    otherPct: ((busy - (own1 - own0)) / total) * 100,
    stealPct: ((cpu1.steal - cpu0.steal) / total) * 100,
    repeatedToolCalls: seen.toolCalls - n,
    ...(db && { walBytes: (pg1.wal - pg0.wal) / n, writeTxns: (pg1.xid - pg0.xid) / n }),
  };
}

const before = await pgStats();
await run(64, WARMUP);
const runs = Object.fromEntries(LEVELS.map((level) => [level, []]));
for (let i = 0; i < RUNS; i++) for (const level of LEVELS) runs[level].push(await run(level, SECONDS));
const remarks = await peer.stop();
if (db) await sleep(1100); // Backends flush their counters as they exit.
const after = await pgStats();

const median = (xs) => xs.toSorted((a, b) => a - b)[Math.floor(xs.length / 2)];
const out = {
  peer: process.argv[2],
  node: process.version,
  lean: Boolean(process.env.LEAN),
  config: peer.config,
  ...remarks,
  allTasks,
};
for (const [level, rs] of Object.entries(runs)) {
  out[`c${level}`] = {
    ...Object.fromEntries(Object.keys(rs[0]).map((k) => [k, median(rs.map((r) => r[k]))])),
    repeatedToolCalls: rs.reduce((sum, r) => sum + r.repeatedToolCalls, 0),
    perSecRuns: rs.map((r) => r.perSec),
    otherPctRuns: rs.map((r) => r.otherPct),
    stealPctRuns: rs.map((r) => r.stealPct),
  };
}
// Over the whole session, all levels together. Transactions include reads and polls.
if (db)
  out.pg = { storedBytes: (after.size - before.size) / allTasks, allTxns: (after.xacts - before.xacts) / allTasks };
console.log(JSON.stringify(out, (_, v) => (typeof v === "number" ? Math.round(v * 100) / 100 : v)));
process.exit(0);
