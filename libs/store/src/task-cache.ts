import type { Task } from "@plancommit/task";

export interface TaskCache {
  get(id: string): Task | undefined;
  /** `size` is that of the content which is new since the state that it replaces. */
  set(task: Task, size: number): void;
}

const GENERATION_MS = 500;
const GENERATION_SIZE = 16 * 2 ** 20;

/**
 * The states that this process has seen lately. Two generations bound it by size, and by age so that erased content
 * does not linger, with no bookkeeping for each task.
 */
export function createTaskCache(): TaskCache {
  let young = new Map<string, Task>();
  let old = new Map<string, Task>();
  let youngSize = 0;
  const age = () => {
    [old, young, youngSize] = [young, new Map(), 0];
  };
  setInterval(age, GENERATION_MS).unref();

  const get = (id: string) => young.get(id) ?? old.get(id);
  return {
    get,
    set(task, size) {
      if ((get(task.id)?.seq ?? 0) > task.seq) return;
      young.set(task.id, task);
      youngSize += size;
      if (youngSize > GENERATION_SIZE) age();
    },
  };
}
