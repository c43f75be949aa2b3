import type { Host } from "@plancommit/runtime/host";
import { cloudEvent, type PublicEvent } from "@plancommit/runtime/public-event";
import { type Alert, markAnnounced, readClock, readUnannounced, reconcileAlerts } from "@plancommit/store/audit/alerts";
import { insertDeliveries } from "@plancommit/store/audit/deliveries";
import { transaction } from "@plancommit/store/database";
import type { AlertSettings } from "@plancommit/workflow/operator/audit";
import { findBreaches } from "./alert-rules.ts";
import type { Webhooks } from "./webhooks.ts";

/** Every replica evaluates the rules. The table settles which of them fires or clears an alert. */
export function startAlerts({ database, outbox, log, every }: Host, settings: AlertSettings, webhooks: Webhooks): void {
  every("evaluate alerts", settings.every, async () => {
    const measuredAt = await readClock(database);
    const breaches = await findBreaches(database, settings, Date.now());
    const changed = await transaction(database.pool, async (client) => {
      const alerts = await reconcileAlerts(client, breaches, measuredAt);
      await insertDeliveries(
        client,
        alerts.flatMap((alert) => webhooks.forAlert(eventOf(alert))),
      );
      return alerts;
    });
    for (const { rule, subject, cleared_at } of changed)
      log.warn({ rule, subject }, cleared_at ? "an alert cleared" : "an alert fired");
    for (const alert of await readUnannounced(database)) {
      await outbox.publish({ subject: `plancommit.alerts.${alert.rule}`, event: eventOf(alert) });
      await markAnnounced(database, alert);
    }
  });
}

function eventOf(alert: Alert): PublicEvent["event"] {
  const change = alert.cleared_at ? "cleared" : "fired";
  return cloudEvent(
    `${alert.id}.${change}`,
    `plancommit.alert.${change}`,
    Date.parse(alert.cleared_at ?? alert.fired_at),
    alert,
  );
}
