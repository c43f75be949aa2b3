// tsx bench/scale/main.ts [case ...]: each case on a fresh, warmed-up system.

import { commands } from "./interfaces.ts";
import { bulk, burst, longQueue, oneSlowCall, slowModel, tenfold } from "./loads.ts";
import { closedLoop } from "./measure.ts";
import { million } from "./stored.ts";
import { type System, startSystem } from "./system.ts";

const CASES: Readonly<Record<string, (system: System) => Promise<Record<string, number>>>> = {
  "slow-model": slowModel,
  "one-slow-call": oneSlowCall,
  burst,
  "long-queue": longQueue,
  bulk,
  tenfold,
  million,
  commands,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CASES)) {
  const measure = CASES[name];
  if (!measure) throw new Error(`There is no case ${name}. Choose from: ${Object.keys(CASES).join(", ")}.`);
  const system = await startSystem();
  try {
    await closedLoop(64, { seconds: 6 }, system.commit);
    const figures = Object.entries(await measure(system));
    console.log([name, ...figures.map(([label, value]) => `  ${label}: ${Number(value.toPrecision(3))}`)].join("\n"));
  } finally {
    await system.stop();
  }
}
