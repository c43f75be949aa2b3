import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Gate } from "./gate.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const NEVER = new AbortController().signal;

/** When each of these calls began, or its deferral. */
async function race(limits, count, callMs) {
  const gate = new Gate(limits);
  const work = async () => {
    const beganAt = performance.now();
    await new Promise((resolve) => setTimeout(resolve, callMs));
    return beganAt;
  };
  const results = Promise.all(Array.from({ length: count }, () => gate.pass(NEVER, work)));
  await vi.advanceTimersByTimeAsync(600_000);
  return results;
}

test("lets calls in by their order, no more at once than the limit", async () => {
  expect(await race({ concurrency: 2 }, 5, 100)).toStrictEqual([0, 0, 100, 100, 200]);
});

test("spaces calls by the rate", async () => {
  expect(await race({ concurrency: 9, rate: { count: 2, perMs: 1000 } }, 3, 1)).toStrictEqual([0, 500, 1000]);
});

test("sends nobody away from a long line that moves quickly", async () => {
  expect((await race({ concurrency: 10 }, 3000, 10)).at(-1)).toBe(2990);
});

test("keeps a slow line short, and spreads out those who are to come back", async () => {
  const deferrals = (await race({ concurrency: 1 }, 20, 30_000)).slice(17);

  expect(deferrals).toStrictEqual([{ deferMs: 2000 }, { deferMs: 2001 }, { deferMs: 2002 }]);
});
