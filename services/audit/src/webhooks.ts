import { createHmac } from "node:crypto";
import type { Host } from "@plancommit/runtime/host";
import { announcementOf, type PublicEvent } from "@plancommit/runtime/public-event";
import { type Attempt, type Delivery, settleDeliveries, takeDeliveries } from "@plancommit/store/audit/deliveries";
import { stringifyJson, type Task } from "@plancommit/task";
import type { WebhookSettings } from "@plancommit/workflow/operator/audit";

/** Says what is to be delivered. Callers store it in the transaction that makes it true, so that none is lost. */
export interface Webhooks {
  forTask(task: Task): (Delivery & { readonly seq: number })[];
  forAlert(event: PublicEvent["event"]): Delivery[];
}

const POLL_MS = 250;
const AT_ONCE = 32;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3_600_000;
const GONE = 410;

/** Each webhook has a loop of its own, so that one that is down delays no other. */
export function startWebhooks(host: Host, settings: Readonly<Record<string, WebhookSettings>>): Webhooks {
  const hooks = Object.entries(settings);
  for (const [name, hook] of hooks) host.every(`deliver to ${name}`, POLL_MS, () => deliverDue(host, name, hook));
  return {
    forTask(task) {
      const { id: taskId, seq, status, request } = task;
      const wanting = hooks.filter(
        ([, { events, workflows, submitters }]) =>
          events.includes(status) &&
          (workflows?.includes(request.workflow) ?? true) &&
          (submitters?.includes(request.submitter) ?? true),
      );
      if (wanting.length === 0) return [];
      const { event } = announcementOf(task);
      return wanting.map(([webhook]) => ({ webhook, eventId: event.id, taskId, seq, body: stringifyJson(event) }));
    },
    forAlert: (event) =>
      hooks
        .filter(([, { events }]) => events.includes("alert"))
        .map(([webhook]) => ({ webhook, eventId: event.id, taskId: undefined, body: stringifyJson(event) })),
  };
}

async function deliverDue({ database, draining, log }: Host, webhook: string, hook: WebhookSettings): Promise<void> {
  async function deliver(attempt: Attempt): Promise<{ eventId: string; retryMs?: number }> {
    const { eventId, attempts, ageMs } = attempt;
    const outcome = await post(hook, attempt, draining);
    if (typeof outcome === "number" && outcome >= 200 && outcome < 300) return { eventId };
    const about = { webhook, event_id: eventId, attempts, outcome };
    if (outcome === GONE || ageMs > hook.retry_for) {
      log.error(about, "gave up on a webhook delivery");
      return { eventId };
    }
    log.warn(about, "a webhook delivery will be tried again");
    const backoffMs = Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS);
    return { eventId, retryMs: backoffMs * (0.5 + Math.random() / 2) };
  }

  for (let full = true; full && !draining.aborted; ) {
    const due = await takeDeliveries(database, webhook, AT_ONCE, hook.timeout + 5000);
    if (due.length > 0) await settleDeliveries(database, webhook, await Promise.all(due.map(deliver)));
    full = due.length === AT_ONCE;
  }
}

/** Gives the HTTP status, or the kind of failure. An error's message is left out, since it may quote the URL. */
async function post(
  hook: WebhookSettings,
  { eventId, body }: Attempt,
  draining: AbortSignal,
): Promise<number | string> {
  const { request } = await import("undici");
  // Standard Webhooks joins the id to the rest with full stops, so the id holds none.
  const id = eventId.replaceAll(".", "_");
  const timestamp = String(Math.floor(Date.now() / 1000));
  const key = Buffer.from(hook.secret.slice("whsec_".length), "base64");
  const headers = {
    "content-type": "application/json",
    "webhook-id": id,
    "webhook-timestamp": timestamp,
    "webhook-signature": `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`,
  };
  const abort = new AbortController();
  const stop = () => abort.abort();
  const timer = setTimeout(stop, hook.timeout);
  draining.addEventListener("abort", stop);
  try {
    // `request` follows no redirect.
    const response = await request(hook.url, { method: "POST", headers, body, signal: abort.signal });
    await response.body.dump();
    return response.statusCode;
  } catch (error) {
    if (abort.signal.aborted) return "timeout";
    return error instanceof Error && "code" in error ? String(error.code) : "unreachable";
  } finally {
    clearTimeout(timer);
    draining.removeEventListener("abort", stop);
  }
}
