import type { Host } from "@plancommit/runtime/host";
import type { AuditSettings } from "@plancommit/workflow/operator/audit";
import type { Workflows } from "@plancommit/workflow/workflow";
import { startAlerts } from "./alerts.ts";
import { startCheckpoints } from "./checkpoints.ts";
import { startIntake } from "./intake.ts";
import { loadSigner } from "./keys.ts";
import { startMetrics } from "./metrics.ts";
import { startRetention } from "./retention.ts";
import { startScrubbing } from "./scrub.ts";
import { startWebhooks } from "./webhooks.ts";

export interface Resources {
  readonly operator: { readonly audit: AuditSettings };
  readonly workflows: Workflows;
  /** Holds the signing key, unless the operator gives one, and the file of checkpoints. */
  readonly dataDir: string;
}

export async function start(host: Host, { operator: { audit }, workflows, dataDir }: Resources): Promise<void> {
  const signer = await loadSigner(audit, dataDir);
  host.log.info({ key: signer.key }, "signing the audit chain");
  const webhooks = startWebhooks(host, audit.webhooks);
  startIntake(host, { workflows, signer, webhooks, onAudited: startMetrics(host) });
  startCheckpoints(host, dataDir, audit.checkpoint_every);
  startScrubbing(host);
  startAlerts(host, audit.alerts, webhooks);
  if (audit.retention !== undefined) startRetention(host, audit.retention);
}
