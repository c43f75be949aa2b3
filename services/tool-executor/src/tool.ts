import type { Call, Cause, Json, JsonObject } from "@plancommit/task";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";

/** One attempt at a tool. */
export interface ToolRequest {
  /** The tool's name in the operator's file. */
  readonly tool: string;
  readonly purpose: Call["purpose"];
  readonly args: JsonObject;
  readonly key: string;
  /** The tool may have seen this key before. */
  readonly repeated: boolean;
  readonly traceparent: string;
  readonly acceptedAt: number;
  /** The workflow's time zone, looked up only for a tool that needs it. */
  timezone(): Promise<string>;
}

export type Outcome = Success | Failure;

export interface Success {
  readonly ok: true;
  readonly result: Json;
  readonly status?: number;
}

export interface Failure extends Cause {
  readonly ok: false;
  /** There is proof that the attempt had no effect. */
  readonly certain: boolean;
  /** The same request might succeed later. Whether it is safe to send is for the policy to say. */
  readonly retryable: boolean;
  readonly retryAfterMs?: number | undefined;
}

export type Invoke = (request: ToolRequest) => Promise<Outcome>;

/** A way to reach tools. It makes one attempt within the tool's time-out, and never retries. */
export interface Kind<Tool extends ToolConfig = ToolConfig> {
  call(tool: Tool, request: ToolRequest): Promise<Outcome>;
  /** Finds out whether the tool can be reached, without any effect. */
  probe(tool: Tool, name: string): Promise<Outcome>;
  close(): Promise<void>;
}

export const NOT_FOUND = "not_found";

export function succeeded(result: Json): Success {
  return { ok: true, result };
}

/** Nothing happened, and asking again would not help. */
export function refused(code: string, reason: string): Failure {
  return { ok: false, code, reason, certain: true, retryable: false };
}

/** Nothing happened, and it may work later. */
export function unavailable(code: string, reason: string): Failure {
  return { ok: false, code, reason, certain: true, retryable: true };
}

/** It may have happened, and asking again may tell. */
export function unanswered(code: string, reason: string): Failure {
  return { ok: false, code, reason, certain: false, retryable: true };
}

/** It may have happened, and asking again would give the same answer. */
export function unclear(code: string, reason: string): Failure {
  return { ok: false, code, reason, certain: false, retryable: false };
}

export function timedOut({ timeout }: ToolConfig): Failure {
  return unanswered("tool_timeout", `The tool did not answer within its timeout of ${timeout} ms.`);
}

/** Only the error's code is told, since its message may hold an address or a login. */
export function unreachable(error: unknown): Failure {
  return unavailable("tool_unreachable", `The tool could not be reached (${errorCode(error)}).`);
}

export function disconnected(error: unknown): Failure {
  return unanswered("connection_lost", `The connection broke before the whole answer came (${errorCode(error)}).`);
}

export function errorCode(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if ("code" in error && error.code) return String(error.code);
  return error.cause ? errorCode(error.cause) : error.name;
}
