import { createPrivateKey, type KeyObject } from "node:crypto";
import { isSettled, STATUSES } from "@plancommit/task";
import { z } from "zod";
import { duration } from "../duration.ts";

const share = z.number().min(0).max(1);
const period = duration.pipe(z.number().positive());

const signingKey = z.string().transform((text, context) => {
  const key = readPrivateKey(text);
  if (key?.asymmetricKeyType === "ed25519") return text;
  context.addIssue("expected an Ed25519 private key in PEM, as `openssl genpkey -algorithm ed25519` writes it");
  return z.NEVER;
});

const Webhook = z.strictObject({
  url: z.url({ protocol: /^https?$/ }),
  secret: z
    .string()
    .regex(/^whsec_[A-Za-z0-9+/]{32,88}={0,2}$/, { error: "expected whsec_ and 24 to 64 random bytes in base64" }),
  events: z
    .array(z.enum([...STATUSES, "alert"]))
    .default([...STATUSES.filter(isSettled), "alert"])
    .describe("The statuses to send, and `alert`."),
  workflows: z.array(z.string()).optional().describe("Only the tasks of these workflows."),
  submitters: z.array(z.string()).optional().describe("Only the tasks of these submitters."),
  timeout: period.pipe(z.number().max(30_000)).prefault("15s").describe("How long one attempt may take."),
  retry_for: period.prefault("3d").describe("How long a delivery is tried."),
});

const Alerts = z.strictObject({
  every: period.prefault("30s").describe("How often the rules are evaluated."),
  window: period.prefault("5m").describe("The time over which rates are taken."),
  min_samples: z.int().positive().default(20).describe("A rate over fewer cases raises nothing."),
  format_failures: share.default(0.001).describe("The share of planning replies that may be unusable."),
  drift: share
    .default(0.05)
    .describe("The share of replies, or of a tool's results, that may differ from the contract."),
  agreement: share.default(0.9).describe("The least share of repeated requests that must get the same plan."),
  review_age: period.prefault("4h").describe("How long a task may wait for review."),
});

/** The `audit` section of the operator's file. */
export const AuditSection = z
  .strictObject({
    signing_key: signingKey.optional().describe("Signs the chain. Default: a key created in the data directory."),
    trusted_keys: z
      .array(z.string().regex(/^[\w-]{43}$/, { error: "expected a public key as a checkpoint shows it" }))
      .default([])
      .describe("Further public keys that `verify` trusts: earlier ones, and those of other replicas."),
    checkpoint_every: period.prefault("1m").describe("How often a checkpoint is published, if the chain has grown."),
    retention: period.optional().describe("Erases tasks this long after they end. Default: never."),
    webhooks: z.record(z.string().regex(/^[\w-]{1,64}$/), Webhook).default({}),
    alerts: Alerts.prefault({}),
  })
  .prefault({});

export type AuditSettings = z.infer<typeof AuditSection>;
export type WebhookSettings = z.infer<typeof Webhook>;
export type AlertSettings = z.infer<typeof Alerts>;

function readPrivateKey(pem: string): KeyObject | undefined {
  try {
    return createPrivateKey(pem);
  } catch {
    return undefined;
  }
}
