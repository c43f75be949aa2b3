// node crash.mjs <peer>[:variant]: kill -9 a worker with 100 tasks in flight, restart it, count. Started by run.sh.
import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { mock, requestFor, resultFor } from "./lib/util.mjs";

const TASKS = 100,
  TOOL_MS = 300,
  WAIT_MS = 10_000;
const newIds = () => Array.from({ length: TASKS }, () => randomUUID());

if (process.send) {
  const [name, variant] = process.argv[2].split(":");
  const peer = await (await import(`./peers/${name}.mjs`)).start(variant);
  const commands = {
    submit: (ids) => Promise.all(ids.map((id) => peer.submit(id, requestFor(id)))),
    count: async (ids) =>
      (await Promise.all(ids.map(async (id) => (await peer.stored(id)) === resultFor(id)))).filter(Boolean).length,
    resume: async (ids) => !!peer.resume && !!(await Promise.allSettled(ids.map(peer.resume))),
  };
  process.on("message", async ([command, ids]) => process.send([await commands[command](ids)]));
  process.on("disconnect", () => process.exit());
  process.send([]);
} else {
  const spawn = async () => {
    const w = fork(import.meta.filename, [process.argv[2]]);
    await once(w, "message");
    return w;
  };
  const ask = async (w, ...message) => {
    w.send(message);
    return (await once(w, "message"))[0][0];
  };
  const kill = async (w) => {
    w.kill("SIGKILL");
    await once(w, "exit");
  };
  const repeats = async () => {
    const s = await mock("/stats");
    return {
      effects: s.keys,
      repeatedToolCalls: s.toolCalls - s.keys,
      repeatedModelCalls: Math.max(0, s.modelCalls - TASKS),
    };
  };

  let worker = await spawn();
  for (let i = 0; i < 8; i++) await ask(worker, "submit", newIds()); // Warm up.
  await mock("/reset", { toolMs: TOOL_MS });
  const ids = newIds();
  worker.send(["submit", ids]);
  // Kill when every task has called the tool, or just before the first call would return.
  let first;
  for (;;) {
    const { toolCalls } = await mock("/stats");
    if (toolCalls) first ??= performance.now();
    if (toolCalls >= TASKS || performance.now() - first > TOOL_MS - 50) break;
    await sleep(5);
  }
  await kill(worker);
  await sleep(100);
  const out = { crash: process.argv[2], tasks: TASKS, inToolAtKill: (await mock("/stats")).toolCalls };

  const t0 = performance.now();
  worker = await spawn();
  let finished = await ask(worker, "count", ids);
  while (finished < TASKS && performance.now() - t0 < WAIT_MS) {
    await sleep(200);
    finished = await ask(worker, "count", ids);
  }
  out.unaided = { finished, ms: Math.round(performance.now() - t0), ...(await repeats()) };
  if (finished < TASKS && (await ask(worker, "resume", ids)))
    out.afterManualResume = { finished: await ask(worker, "count", ids), ...(await repeats()) };
  await kill(worker);
  console.log(JSON.stringify(out));
}
