import { hash } from "node:crypto";
import { canonicalJson } from "./canonical.ts";
import type { Plan, PlannedCall } from "./plan.ts";

export function digestOf(value: unknown): string {
  return hash("sha256", canonicalJson(value));
}

/** What an approval covers. The model's analysis and confidence are left out, since they change nothing that runs. */
export function approvalDigest(plan: Plan | undefined, calls: readonly PlannedCall[]): string {
  return digestOf([plan?.actions ?? null, plan?.done ?? true, calls]);
}
