import { expect, test } from "vitest";
import { calibrate, tally } from "./calibration.ts";

function random(seed) {
  return () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
}

/** People see every plan that waits, and a tenth of the automatic ones. */
function decide(seed, kinds, sample = 0.1) {
  const [next, tallies] = [random(seed), new Map()];
  for (const { count, confidence, verdict, error } of kinds) {
    for (let made = 0; made < count; made++) {
      const opinion = { did: next() < error ? "rejected" : "approved" };
      const isSeen = verdict === "human" || next() < sample;
      const plan = { actions: [{ intent: "refund" }], confidence };
      tally(tallies, { ...plan, proposal: { plan }, reviews: [{ verdict }], opinion: isSeen ? opinion : undefined });
    }
  }
  return tallies;
}

const KINDS = [
  { count: 2000, confidence: 0.65, verdict: "human", error: 0.3 },
  { count: 3000, confidence: 0.87, verdict: "approve", error: 0.1 },
  { count: 9000, confidence: 0.97, verdict: "approve", error: 0.01 },
  { count: 1000, confidence: 0.97, verdict: "human", error: 0.11 },
];

test("recovers known error rates, weighting the sampled commits", () => {
  const [{ bands, threshold }] = calibrate(decide(7, KINDS), 0.035);

  // Unweighted, the top band would come to 6%.
  expect(bands.map(({ error }) => error.rate)).toEqual([
    expect.closeTo(0.3, 1),
    expect.closeTo(0.1, 1),
    expect.closeTo(0.02, 1.7),
  ]);
  expect(threshold).toBe(0.95);
});

test("gives intervals that hold the true rate in at least nine runs of ten", () => {
  const smaller = KINDS.slice(2).map((kind) => ({ ...kind, count: kind.count / 5 }));
  const errors = Array.from(
    { length: 100 },
    (_, seed) => calibrate(decide(1 + 7919 * seed, smaller), 0.05)[0].bands[0].error,
  );

  expect(errors.filter(({ low, high }) => low <= 0.02 && 0.02 <= high).length).toBeGreaterThanOrEqual(90);
});

test.each([
  ["a few right plans", [{ count: 20, confidence: 0.9, verdict: "human", error: 0 }], "not_enough_data"],
  ["commits that nobody sampled", [KINDS[2], { ...KINDS[3], error: 0 }], "not_enough_data"],
  ["many wrong plans", [KINDS[0]], "too_many_errors"],
])("advises no threshold from %s", (_name, kinds, advice) => {
  expect(calibrate(decide(7, kinds, 0), 0.05)).toMatchObject([{ threshold: null, advice }]);
});
