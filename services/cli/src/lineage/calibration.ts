import { UNKNOWN } from "@plancommit/task";
import { type Hearing, isRefused, verdictOf } from "./hearings.ts";

/** Where each band of confidence begins. These are also the thresholds that can be advised. */
export const BANDS = [0, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95] as const;
/** For 95% intervals. */
const Z = 1.96;

/** People see nearly all plans of one stratum and a sample of the other, so each is weighted by its own share. */
interface Stratum {
  plans: number;
  judged: number;
  wrong: number;
}
type Band = Record<"automatic" | "asked", Stratum>;
export type Tallies = Map<string, Band[]>;

export interface Estimate {
  readonly plans: number;
  readonly judged: number;
  readonly wrong: number;
  /** Null while nobody has judged a plan, or any of those that were committed automatically. */
  readonly error: { readonly rate: number; readonly low: number; readonly high: number } | null;
}

export interface Calibration {
  readonly intent: string;
  readonly bands: readonly (Estimate & { readonly from: number; readonly to: number })[];
  /** The lowest confidence from which the error is surely under the bound. */
  readonly threshold: number | null;
  readonly advice: "threshold" | "not_enough_data" | "too_many_errors";
}

/** Counts a plan under each of its intents. A plan that a person wrote, or that a rule rejected, tests no confidence. */
export function tally(tallies: Tallies, hearing: Hearing): void {
  const { proposal, actions, reviews, opinion } = hearing;
  if (!proposal || proposal.by !== undefined || proposal.direct) return;
  if (reviews[0]?.verdict === "reject" || reviews[0]?.blocked !== undefined) return;
  const index = Math.max(
    0,
    BANDS.findLastIndex((from) => proposal.plan.confidence >= from),
  );
  for (const intent of new Set(actions.map((action) => action.intent))) {
    if (intent === UNKNOWN) continue;
    const bands = tallies.get(intent) ?? BANDS.map(() => ({ automatic: blank(), asked: blank() }));
    tallies.set(intent, bands);
    const stratum = bands[index]?.[verdictOf(hearing) === "approve" ? "automatic" : "asked"] ?? blank();
    stratum.plans++;
    if (opinion) stratum.judged++;
    if (isRefused(hearing)) stratum.wrong++;
  }
}

export function calibrate(tallies: Tallies, bound: number): Calibration[] {
  return [...tallies]
    .sort(([left], [right]) => left.localeCompare(right))
    .map(([intent, all]) => {
      const bands = all.map((band, index) => ({
        from: BANDS[index] ?? 0,
        to: BANDS[index + 1] ?? 1,
        ...estimate([band]),
      }));
      const choices = bands.flatMap(({ from, judged }, index) =>
        judged > 0 ? { from, error: estimate(all.slice(index)).error } : [],
      );
      const threshold = choices.find(({ error }) => error && error.high <= bound)?.from ?? null;
      const isHopeless = choices.length > 0 && choices.every(({ error }) => error && error.low > bound);
      const advice = threshold !== null ? "threshold" : isHopeless ? "too_many_errors" : "not_enough_data";
      return { intent, bands: bands.filter(({ plans }) => plans > 0), threshold, advice };
    });
}

function estimate(bands: readonly Band[]): Estimate {
  const strata = bands.flatMap(({ automatic, asked }) => [automatic, asked]);
  const seen = strata.filter(({ judged }) => judged > 0);
  const counts = { plans: sum(strata, "plans"), judged: sum(strata, "judged"), wrong: sum(strata, "wrong") };
  // Plans that rules send to people say nothing of those that they let through.
  const isBlind = bands.some(({ automatic }) => automatic.plans > 0 && automatic.judged === 0);
  if (seen.length === 0 || isBlind) return { ...counts, error: null };
  const total = sum(seen, "plans");
  const rate = seen.reduce((errors, { plans, judged, wrong }) => errors + (plans * wrong) / judged, 0) / total;
  // Kish's effective size: how many decisions of equal weight these are worth.
  const size = total ** 2 / seen.reduce((squares, { plans, judged }) => squares + plans ** 2 / judged, 0);
  return { ...counts, error: { rate, ...wilson(rate, size) } };
}

function wilson(rate: number, size: number): { low: number; high: number } {
  const centre = rate + Z ** 2 / (2 * size);
  const spread = Z * Math.sqrt((rate * (1 - rate)) / size + Z ** 2 / (4 * size ** 2));
  const scale = 1 + Z ** 2 / size;
  return { low: Math.max(0, (centre - spread) / scale), high: Math.min(1, (centre + spread) / scale) };
}

function sum(strata: readonly Stratum[], field: keyof Stratum): number {
  return strata.reduce((total, stratum) => total + stratum[field], 0);
}

function blank(): Stratum {
  return { plans: 0, judged: 0, wrong: 0 };
}
