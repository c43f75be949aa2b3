import { randomFillSync } from "node:crypto";
import { v7 } from "uuid";

// Asking the system costs more than all else about an id, and a task needs about twenty.
const pool = Buffer.alloc(8192);
let used = pool.length;
let ids = 0;

export function randomHex(bytes: number): string {
  const start = take(bytes);
  return pool.toString("hex", start, start + bytes);
}

/** A UUIDv7. Those of one process rise, unless its clock is set back. */
export function newTaskId(): string {
  const start = take(16);
  return v7({ random: pool.subarray(start, start + 16), seq: ids++ % 2 ** 31 });
}

/** No task that was accepted at this time or later has a lower id. */
export function firstTaskIdAt(time: number): string {
  return Math.max(0, time).toString(16).padStart(12, "0").padEnd(32, "0");
}

function take(bytes: number): number {
  if (used + bytes > pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  used += bytes;
  return used - bytes;
}
