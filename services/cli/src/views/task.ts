import type { Action, Status, Task } from "@plancommit/api/task";
import { isJsonObject, type Json } from "@plancommit/task/json";
import { EXIT, type Exit } from "../exit.ts";
import { jsonText, type Part, print, printJson, printRows, type Style, styled } from "../terminal.ts";

type Fields = Readonly<Record<string, Part | null | undefined>>;

const STANDINGS: Readonly<Record<Status, readonly [Style, Exit]>> = {
  queued: ["cyan", "waiting"],
  running: ["cyan", "waiting"],
  awaiting_confirmation: ["yellow", "waiting"],
  awaiting_review: ["yellow", "waiting"],
  in_doubt: ["yellow", "waiting"],
  committed: ["green", "done"],
  rejected: ["red", "notCommitted"],
  failed: ["red", "notCommitted"],
  cancelled: ["red", "notCommitted"],
};

export function statusPart(status: Status): Part {
  return styled(STANDINGS[status][0], status);
}

export function exitCodeOf(status: Status): number {
  return EXIT[STANDINGS[status][1]];
}

/** Where a task stands, and what to do next. */
export function printTask(task: Task, json?: boolean): void {
  if (json) printJson(task);
  else printStanding(task);
}

export function printStanding(task: Task, details?: Fields): void {
  print(statusPart(task.status), "  ", styled("dim", task.id));
  const left = task.remaining_effects?.map(({ tool, step }) => `${tool} (${step})`).join(", ");
  printFields({
    ...details,
    plan: task.plan?.actions.map(actionText).join("\n"),
    reason: task.reason,
    "not undone": left,
    "waits for": task.question || task.review ? undefined : task.waiting?.for,
    reply: replyOf(task),
    next: nextStep(task),
  });
}

/** Labelled lines. One with nothing to say is left out. */
export function printFields(fields: Fields): void {
  printRows(Object.entries(fields).flatMap(([label, value]) => (value ? [[styled("dim", `  ${label}`), value]] : [])));
}

/** What the requester is told. */
export function replyOf({ status, output, message }: Task): string {
  if (status !== "committed" || output === null) return message;
  return typeof output === "string" ? output : jsonText(output, 2);
}

export function actionText({ intent, params }: Action): string {
  return `${intent}(${fieldsText(params)})`;
}

export function fieldsText(value: Json | undefined): string {
  if (!isJsonObject(value)) return jsonText(value);
  const keyText = (key: string) => (/^[\p{L}\p{N}_.-]+$/u.test(key) ? key : jsonText(key));
  return Object.entries(value)
    .map(([key, item]) => `${keyText(key)}: ${jsonText(item)}`)
    .join(", ");
}

function nextStep({ id, status, question }: Task): string | undefined {
  if (question) return `plancommit answer ${id} ${question.missing.length > 0 ? '"YOUR WORDS"' : "yes"}`;
  if (status === "awaiting_review" || status === "in_doubt") return `plancommit review show ${id}`;
  return undefined;
}
