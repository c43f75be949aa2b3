import { ApiError, type Client } from "@plancommit/api/client";
import type { RequestOf } from "@plancommit/api/operations";
import type { Task } from "@plancommit/api/task";
import { readAnswer } from "@plancommit/planner/plain-answer";
import { Stop } from "./exit.ts";

export interface TimeoutOption {
  /** In seconds. */
  readonly timeout: number;
}

/** The task once it has ended or needs a person, or as it stands when the time is up. */
export async function settle(client: Client, task: Task, timeoutMs: number): Promise<Task> {
  if (!isUnderWay(task) || timeoutMs <= 0) return task;
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    return await client.wait(task.id, { signal });
  } catch (error) {
    if (signal.aborted) return client.getTask({ id: task.id });
    if (!(error instanceof ApiError && error.retryable)) throw error;
    throw new Stop("unavailable", `${error.message} The task is stored, and goes on: plancommit show ${task.id}`);
  }
}

export function isUnderWay({ status }: Task): boolean {
  return status === "queued" || status === "running";
}

/** Reads typed words as a chat does: only a bare yes, no or option counts as one. */
export function answerTo({ id, question }: Task, text: string): RequestOf<"answerQuestion"> {
  const asked = { lacksValue: Boolean(question?.missing.length), alternatives: question?.alternatives.length ?? 0 };
  return { id, digest: question?.digest, ...readAnswer(text, asked) };
}
