import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { closedLoop, medianMs, timed } from "./measure.ts";
import { WORKFLOWS, workflow, writeProject } from "./project.ts";
import type { System } from "./system.ts";

/** Each time is that of the whole command, start-up included. */
export async function commands(system: System) {
  const { cli, commit, database } = system;
  await closedLoop(256, { count: 20_000 }, commit);
  await system.drained();
  const stored = Number((await database.query("select count(*) from plancommit.tasks")).rows[0].count);
  const perSecond = async (count: number, ...args: string[]) => (count * 1000) / (await timed(() => cli(...args)));
  return {
    "tasks, ms": await medianMs(9, () => cli("tasks")),
    "submit, ms": await medianMs(9, () => cli("submit", "refund", "A refund.")),
    "replay of 100, ms": await timed(() => cli("replay", "refund", "--last", "100")),
    "replay of 20,000, tasks/s": await perSecond(20_000, "replay", "refund", "--last", "20000"),
    [`verify of ${stored}, tasks/s`]: await perSecond(stored, "verify"),
    "eval of 10 cases, ms": await evalMs(system, 10),
    "eval of 1,000 cases, ms": await evalMs(system, 1000),
    "deploy of 2 intents with its replay, ms": await deployMs(system, 2),
    "deploy of 300 intents with its replay, ms": await deployMs(system, 300),
    "stream of 10 pieces, ms": await streamMs(system, 10),
    "stream of 10,000 pieces, ms": await streamMs(system, 10_000),
  };
}

async function evalMs({ cli, dir }: System, count: number): Promise<number> {
  const cases = Array.from({ length: count }, (_, index) => ({
    name: `case ${index}`,
    workflow: "refund",
    text: `Refund ${index}`,
    expect: { intent: "refund" },
  }));
  await writeFile(join(dir, "cases.jsonl"), cases.map((each) => JSON.stringify(each)).join("\n"));
  return timed(() => cli("eval", "cases.jsonl"));
}

async function deployMs({ cli, dir, outsideUrl }: System, intents: number): Promise<number> {
  await writeProject(dir, outsideUrl, { ...WORKFLOWS, refund: workflow("refund", { intents }) });
  return timed(() => cli("deploy"));
}

function streamMs({ api }: System, words: number): Promise<number> {
  return medianMs(5, async () => {
    const { id } = JSON.parse(await api("/v1/tasks", { workflow: "poem", input: { text: `words=${words}` } }));
    await api(`/v1/tasks/${id}/reply`);
  });
}
