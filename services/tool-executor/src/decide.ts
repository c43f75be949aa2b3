import { APPROVAL_MISMATCH, type Call, type Cause, type Draft, type Task } from "@plancommit/task";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import { findMismatch } from "./approval.ts";
import { findArgumentFault } from "./schemas.ts";

export type Decision =
  | { readonly kind: "send"; readonly tool: ToolConfig }
  | { readonly kind: "wait"; readonly until: number; readonly cause: Cause }
  /** Look for the effect, and failing that put the call in doubt. */
  | { readonly kind: "verify"; readonly verify: NonNullable<ToolConfig["verify"]>; readonly cause: Cause }
  | { readonly kind: "record"; readonly drafts: readonly Draft[] };

const FIRST_BACKOFF_MS = 100;
const MAX_BACKOFF_MS = 5000;
const MAX_RETRY_AFTER_MS = 3_600_000;

/** What to do next about an open call. `tool` is as the operator's file has it now. */
export function decide(task: Task, call: Call, tool: ToolConfig | undefined, now: number): Decision {
  if (call.state === "claimed") return workerLost(call);

  const needsApproval = call.purpose === "do" || call.purpose === "undo";
  if (!tool) {
    const reason = `The operator's file has no tool ${call.tool}.`;
    return needsApproval ? mismatched(task, call, reason) : failed(call, { code: "tool_unknown", reason });
  }
  if (needsApproval) {
    const mismatch = findMismatch(task, call, tool);
    // A person's order covers the very change that they were shown, and no later one.
    if (mismatch && mismatch !== call.retriedAfter?.reason) return mismatched(task, call, mismatch);
  } else if (tool.effect !== "read") {
    return failed(call, { code: "tool_not_read", reason: `${call.tool} has an effect, so only a step may call it.` });
  }

  if (call.state === "erred" && call.error) return afterError(call, call.error, tool, now);
  const reason = call.purpose === "describe" ? undefined : findArgumentFault(tool, call.args);
  return reason ? failed(call, { code: "args_invalid", reason }) : { kind: "send", tool };
}

/** A call that has been claimed once stays an effect, whatever its tool has become. */
export function isEffect(call: Call, tool: ToolConfig | undefined): boolean {
  return call.firstClaimedAt !== undefined || tool?.effect !== "read";
}

export function backoffMs(failures: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** (failures - 1), MAX_BACKOFF_MS);
}

function afterError(call: Call, error: NonNullable<Call["error"]>, tool: ToolConfig, now: number): Decision {
  const { code, reason, retryable, retryAfterMs = 0, at } = error;
  const attempts = call.attempts - call.attemptsForgiven;
  const until = at + Math.max(backoffMs(attempts), Math.min(retryAfterMs, MAX_RETRY_AFTER_MS));
  const stop = (why: string) => giveUp(call, tool, { code, reason: `${reason} ${why}`.trim() });

  if (call.uncertain && !tool.idempotent) return stop("The tool is not idempotent, so it was not sent again.");
  if (!retryable) return stop(call.uncertain && error.certain ? "An earlier attempt may have had its effect." : "");
  if (attempts > tool.retries) return stop(`That was attempt ${attempts} of ${attempts}.`);
  if (call.uncertain && !honoursKey(call, tool, Math.max(until, now))) return stop("Its key_ttl has run out.");
  return until > now ? { kind: "wait", until, cause: { code, reason } } : { kind: "send", tool };
}

/** The key must outlast the attempt, which may reach the tool as late as its time-out. */
function honoursKey({ firstClaimedAt = 0 }: Call, { key_ttl, timeout }: ToolConfig, sentAt: number): boolean {
  return sentAt + timeout <= firstClaimedAt + key_ttl;
}

function giveUp(call: Call, { verify }: ToolConfig, cause: Cause): Decision {
  if (!call.uncertain) return failed(call, cause);
  return verify ? { kind: "verify", verify, cause } : record(doubted(call, cause));
}

/** A step that surely has not happened can be reviewed afresh. Anything else needs a person as it stands. */
function mismatched(task: Task, call: Call, reason: string): Decision {
  const cause = { code: APPROVAL_MISMATCH, reason };
  if (call.uncertain || call.purpose === "undo") return record(doubted(call, cause));
  const failure: Draft = { type: "call.failed", data: { call: call.id, ...cause } };
  return task.voided ? record(failure) : record(failure, { type: "approval.voided", data: cause });
}

/** The hop hands over a claimed call only when its worker's lease has lapsed. */
function workerLost({ id, attempts }: Call): Decision {
  const cause = { code: "worker_lost", reason: "The worker that was making the call stopped." };
  return record({
    type: "call.erred",
    data: { call: id, attempt: attempts, ...cause, certain: false, retryable: true },
  });
}

export function doubted({ id }: Call, cause: Cause): Draft {
  return { type: "call.doubted", data: { call: id, ...cause } };
}

function failed({ id }: Call, cause: Cause): Decision {
  return record({ type: "call.failed", data: { call: id, ...cause } });
}

function record(...drafts: Draft[]): Decision {
  return { kind: "record", drafts };
}
