import { isUtf8 } from "node:buffer";
import type { IncomingHttpHeaders } from "node:http";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import { retryAfterMs } from "@plancommit/workflow/retry-after";
import { readResult, unreadable } from "../result.ts";
import { type Failure, NOT_FOUND, type Outcome, refused, unanswered, unavailable, unclear } from "../tool.ts";

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  readonly chunks: Buffer[];
}

const decoder = new TextDecoder();

export function readAnswer({ status, headers, chunks }: Answer, tool: ToolConfig, repeated: boolean): Outcome {
  const bytes = Buffer.concat(chunks);
  const text = decoder.decode(bytes);
  if (status >= 300) {
    // A refused login is often quoted back in part, where redaction cannot know it.
    const words = status === 401 || status === 403 || status < 400 ? "" : text.trim();
    const failure = failureOfStatus(status, `The tool answered ${status}${words ? `: ${words}` : "."}`, repeated);
    return { ...failure, retryAfterMs: retryAfterMs(headers["retry-after"] ?? "", Date.now()) };
  }
  if (!isUtf8(bytes)) return unreadable("UTF-8");
  const type = headers["content-type"];
  const isJson = text === "" || (type === undefined ? /^\s*[{[]/.test(text) : /[/+]json\s*(;|$)/i.test(type));
  if (!isJson) return { ok: true, result: text, status };
  const outcome = readResult(text, tool);
  return outcome.ok ? { ok: true, result: outcome.result, status } : outcome;
}

export function failureOfStatus(status: number, reason: string, repeated: boolean): Failure {
  // A form that has been processed answers 303, so a redirect does not show that nothing happened.
  if (status < 400) return unclear("tool_redirected", `${reason} Redirects are not followed.`);
  // To a repeated key, 409 means that the first request is still running.
  if (status >= 500 || status === 408 || (status === 409 && repeated)) return unanswered("tool_error", reason);
  if (status === 429 || status === 425) return unavailable("tool_busy", reason);
  return refused(status === 404 || status === 410 ? NOT_FOUND : "tool_refused", reason);
}
