/** Each dimension's measure, and what it must reach for the grades 5, 4, 3, 2 and 1. */
const DIMENSIONS = {
  format: {
    measure: "Replies that could not be read as a plan",
    unit: "share",
    thresholds: [0.001, 0.005, 0.01, 0.05, 0.1],
  },
  consistency: {
    measure: "Repeated requests that got the usual plan",
    unit: "share",
    thresholds: [0.99, 0.97, 0.95, 0.9, 0.8],
  },
  timing: {
    measure: "95th percentile of a task's time, without waiting for people or its turn",
    unit: "ms",
    thresholds: [2000, 5000, 10_000, 30_000, 60_000],
  },
  session: {
    measure: "Tasks in a session whose state was lost or whose summary failed",
    unit: "share",
    thresholds: [0.001, 0.005, 0.01, 0.05, 0.1],
  },
  tools: {
    measure: "Tool calls with a failed attempt",
    unit: "share",
    thresholds: [0.001, 0.01, 0.02, 0.05, 0.1],
  },
} as const;

export type Dimension = keyof typeof DIMENSIONS;

export function score(dimension: Dimension, measured: number | null, samples: number) {
  const { measure, unit, thresholds } = DIMENSIONS[dimension];
  const value = samples > 0 ? measured : null;
  const moreIsBetter = thresholds[0] > thresholds[1];
  const grade =
    value === null ? null : thresholds.filter((bound) => (moreIsBetter ? value >= bound : value <= bound)).length;
  return { dimension, grade, measure, value, unit, samples, thresholds: [...thresholds] };
}
