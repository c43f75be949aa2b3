import { retryAfterMs } from "@plancommit/workflow/retry-after";

/** Each way in which an attempt goes wrong, and whether waiting may mend it. */
const PASSES = {
  model_unreachable: true,
  model_timeout: true,
  model_rate_limited: true,
  model_error: true,
  model_quota_spent: false,
  model_unauthorized: false,
  model_bad_request: false,
  model_refused: false,
  model_reply_too_large: false,
} as const;

export interface Failure {
  readonly code: keyof typeof PASSES;
  /** Ends the sentence "The model NAME …". It holds none of the provider's prose, which may quote the prompt. */
  readonly what: string;
  /** The provider's own words, for the call's record alone. */
  readonly detail?: string | undefined;
  readonly retryAfterMs?: number | undefined;
}

export function isOutage({ code }: Failure): boolean {
  return PASSES[code];
}

export function tooLarge(replyBytes: number): Failure {
  return { code: "model_reply_too_large", what: `wrote more than the limit of ${replyBytes} bytes` };
}

/** What the `openai` package makes of an error's response. An error inside a stream has no status. */
interface ProviderError {
  readonly status: number | undefined;
  readonly headers: { get(name: string): string | null } | undefined;
  readonly message: string;
  readonly code?: unknown;
  readonly type?: unknown;
}

const QUOTA = /insufficient_quota|credit_balance_exhausted|spend_limit_exceeded|billing_hard_limit|arrearage/i;

export function providerFailure({ status, headers, message, code, type }: ProviderError, now: number): Failure {
  const names = [...new Set([code, type])].filter((name) => typeof name === "string" && /^[\w.-]{1,60}$/.test(name));
  const said = `(${[status ?? "in its stream", ...names].join(", ")})`;
  if (status === 402 || QUOTA.test(said))
    return { code: "model_quota_spent", what: `has no quota left ${said}`, detail: message };
  // Providers quote parts of a wrong key, so these words are not kept.
  if (status === 401 || status === 403)
    return { code: "model_unauthorized", what: `did not accept its api_key ${said}` };
  if (code === "content_filter")
    return { code: "model_refused", what: `filtered the request ${said}`, detail: message };
  const passing = { detail: message, retryAfterMs: waitAskedMs(headers, now) };
  if (status === 429) return { code: "model_rate_limited", what: `is over its rate limit ${said}`, ...passing };
  if (status === undefined || status >= 500 || status === 408 || status === 409) {
    return { code: "model_error", what: `answered with an error ${said}`, ...passing };
  }
  const what =
    status === 404 || status < 400 ? "was not found under its base_url and name" : "did not accept the request";
  return { code: "model_bad_request", what: `${what} ${said}`, detail: message };
}

/** OpenAI and Azure also give the wait in milliseconds. */
function waitAskedMs(headers: ProviderError["headers"], now: number): number | undefined {
  const exactMs = Number(headers?.get("retry-after-ms"));
  return exactMs > 0 ? Math.ceil(exactMs) : retryAfterMs(headers?.get("retry-after") ?? "", now);
}
