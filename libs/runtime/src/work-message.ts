import type { Ref } from "@plancommit/store/heads";
import type { Queue } from "@plancommit/task";
import { z } from "zod";

/** One task in a work message. It says where to look and nothing more, so a forged one cannot start a call. */
export interface Work extends Ref {
  /** The span that handed it over. */
  readonly parent?: string | undefined;
  /** It may have been sent before, so another worker may be at it. */
  readonly again?: true | undefined;
}

export const TASKS_PER_MESSAGE = 64;

/** Bulk tasks come a few at a time, so that they can be paced. */
export function tasksPerMessage(queue: Queue): number {
  return queue === "planner-bulk" ? 8 : TASKS_PER_MESSAGE;
}

const WorkMessage = z.compile(
  z.array(
    z.object({
      id: z.guid(),
      seq: z.int32(),
      parent: z
        .string()
        .regex(/^[\da-f]{16}$/)
        .optional(),
      again: z.literal(true).optional(),
    }),
  ),
);

/** Undefined for a message that no service wrote. */
export function parseWork(payload: string): readonly Work[] | undefined {
  try {
    return WorkMessage.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}
