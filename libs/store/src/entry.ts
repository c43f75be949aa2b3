import { hash } from "node:crypto";
import { type Draft, fold, type Stamp, stampEvents, stringifyJson, type Task, type TaskEvent } from "@plancommit/task";
import { randomHex } from "./random.ts";

/** One append, ready to be written. After a broken connection the very same entry is written again. */
export interface Entry {
  /** Absent for a new task. */
  readonly before: Task | undefined;
  readonly after: Task;
  readonly events: readonly { readonly event: TaskEvent; readonly salt: string; readonly content: string }[];
  readonly size: number;
  readonly key: string | undefined;
}

export function prepareEntry(
  id: string,
  before: Task | undefined,
  drafts: readonly Draft[],
  stamp: Stamp,
  key?: string,
): Entry {
  const stamped = stampEvents(before?.seq ?? 0, drafts, stamp);
  const events = stamped.map((event) => ({ event, salt: randomHex(16), content: stringifyJson(event.data) }));
  const size = events.reduce((sum, { content }) => sum + content.length, 0);
  return { before, after: fold(id, stamped, before), events, size, key };
}

/** Idempotency keys are each submitter's own. A digest has a fixed size, and can stay after erasure. */
export function submissionKey(submitter: string, ...parts: readonly string[]): string {
  return hash("sha256", JSON.stringify([submitter, ...parts])).slice(0, 32);
}
