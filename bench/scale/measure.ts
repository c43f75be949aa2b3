import { cpus } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

export interface Load {
  readonly perSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

/** Keeps so many calls in flight until a time has passed or a count is reached. The rate covers ramp-up and drain. */
export async function closedLoop(
  inFlight: number,
  end: { seconds: number } | { count: number },
  call: () => Promise<unknown>,
): Promise<Load> {
  const [times, began] = [[] as number[], performance.now()];
  let started = 0;
  const goesOn = () => ("count" in end ? started++ < end.count : performance.now() - began < end.seconds * 1000);
  const lane = async () => {
    while (goesOn()) times.push(await timed(call));
  };
  await Promise.all(Array.from({ length: inFlight }, lane));
  times.sort((left, right) => left - right);
  const quantile = (share: number) => times[Math.floor(times.length * share)] ?? Number.NaN;
  return {
    perSecond: (times.length * 1000) / (performance.now() - began),
    medianMs: quantile(0.5),
    p99Ms: quantile(0.99),
  };
}

export async function timed(call: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await call();
  return performance.now() - began;
}

export async function medianMs(count: number, call: () => Promise<unknown>): Promise<number> {
  return (await closedLoop(1, { count }, call)).medianMs;
}

/** The whole machine's use, as a share of one core. */
export async function cpuPercent(seconds: number): Promise<number> {
  const busyMs = () => cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0);
  const before = busyMs();
  await sleep(seconds * 1000);
  return (busyMs() - before) / (seconds * 10);
}
