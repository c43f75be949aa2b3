import { plainError } from "@plancommit/store/database";
import { Fault } from "@plancommit/task";
import { type DestinationStream, type Logger, pino } from "pino";

export type { Logger };

/** Log errors under the key `err`, and tasks as `task_id` and `trace_id`. Never log what a task holds. */
export function createLog(level = "info", destination?: DestinationStream): Logger {
  const options = { level, base: { pid: process.pid }, serializers: { err: describeError } };
  return pino({ ...options, formatters: { level: (label) => ({ level: label }) } }, destination);
}

function describeError(thrown: unknown): object {
  const error = plainError(thrown);
  if (!(error instanceof Error)) return { name: typeof error };
  const code = "code" in error ? String(error.code) : undefined;
  const frames =
    error instanceof Fault ? undefined : error.stack?.split("\n").filter((line) => line.startsWith("    at "));
  return { name: error.name, code, message: mayQuoteContent(error, code) ? undefined : error.message, frames };
}

/** Parsers, and Postgres's data errors (class 22), quote what they choked on. Other libraries' errors are unknown. */
function mayQuoteContent(error: Error, code: string | undefined): boolean {
  if (error instanceof Fault) return !error.retryable;
  if ("severity" in error) return code?.startsWith("22") ?? true;
  return !(error instanceof TypeError || error instanceof RangeError || "syscall" in error);
}
