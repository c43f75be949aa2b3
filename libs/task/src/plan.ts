import { z } from "zod";
import { isJsonObject, type Json, type JsonObject } from "./json.ts";

// These come out of `parseJson`, so there is nothing inside them left to check.
export const jsonValue = z.custom<Json>((value) => value !== undefined);
export const jsonObject = z.custom<JsonObject>(isJsonObject, "expected an object");

/** The intent that is always allowed, and never runs. */
export const UNKNOWN = "unknown";

export const Action = z.object({ intent: z.string(), params: jsonObject });
export type Action = z.infer<typeof Action>;

export const Plan = z.object({
  analysis: z.string(),
  actions: z.array(Action),
  alternatives: z.array(Action),
  confidence: z.number(),
  /** Only in a workflow with rounds: false asks for another one. */
  done: z.boolean().optional(),
});
export type Plan = z.infer<typeof Plan>;

export const PlanSource = z.enum(["model", "matcher", "cache", "person", "workflow"]);

export const Effect = z.enum(["read", "reversible", "irreversible"]);
export type Effect = z.infer<typeof Effect>;

/** Where in a plan a call or a text belongs: which action, which of its steps or facts, which item of a list. */
export const Place = z.object({ action: z.number(), step: z.string(), item: z.number().optional() });
export type Place = z.infer<typeof Place>;

const Invocation = z.object({
  tool: z.string(),
  /** A digest of where the tool points, so that an approval does not survive its redirection. */
  target: z.string(),
  effect: Effect,
  idempotent: z.boolean(),
  args: jsonObject,
  /** The expressions of the arguments that depend on results which are not there yet. */
  pending: z.record(z.string(), z.string()).optional(),
});
export type Invocation = z.infer<typeof Invocation>;

/** A call as a reviewer sees it. `when` and `each` are there only while they cannot be worked out. */
export const PlannedCall = z.object({
  ...Place.shape,
  ...Invocation.shape,
  when: z.string().optional(),
  each: z.string().optional(),
  undo: Invocation.optional(),
});
export type PlannedCall = z.infer<typeof PlannedCall>;

/** From the mildest to the strictest. */
export const VERDICTS = ["approve", "confirm", "human", "reject"] as const;
export const Verdict = z.enum(VERDICTS);
export type Verdict = z.infer<typeof Verdict>;

/** Why something happened. The code is safe to publish; the reason is internal and may quote the task. */
export const Cause = z.object({ code: z.string(), reason: z.string() });
export type Cause = z.infer<typeof Cause>;

/** One ground for a verdict. */
export const Finding = z.object({ ...Cause.shape, verdict: Verdict, action: z.number().optional() });
export type Finding = z.infer<typeof Finding>;

/** A share of a `once` key or of a limit. Amounts are decimal strings; without `max`, a person allowed the excess. */
export const Reservation = z.object({
  action: z.number(),
  key: z.string(),
  amount: z.string(),
  max: z.string().optional(),
});
export type Reservation = z.infer<typeof Reservation>;
