import type { Task } from "@plancommit/task";

export interface TaskCache {
  get(id: string): Task | undefined;
  /** `size` is that of the content which is new since the state that it replaces. */
  set(task: Task, size: number): void;
}

/** A map's outgrown tables last until a full collection. Holding each state in a cell lets the earlier ones die young. */
interface Cell {
  seq: number;
  task: Task | undefined;
}

const GENERATION_MS = 500;
const GENERATION_SIZE = 16 * 2 ** 20;

/**
 * The states that this process has seen lately. Two generations bound it by size, and by age so that erased content
 * does not linger, with no bookkeeping for each task.
 */
export function createTaskCache(): TaskCache {
  let young = new Map<string, Cell>();
  let old = new Map<string, Cell>();
  let youngSize = 0;
  const age = () => {
    [old, young, youngSize] = [young, new Map(), 0];
  };
  setInterval(age, GENERATION_MS).unref();

  const cellOf = (id: string) => young.get(id) ?? old.get(id);
  return {
    get: (id) => cellOf(id)?.task,
    set(task, size) {
      const cell = cellOf(task.id) ?? { seq: 0, task };
      if (cell.seq > task.seq) return;
      cell.seq = task.seq;
      // Only a session looks back at a task that has ended.
      cell.task = task.end && task.request.session === undefined ? undefined : task;
      young.set(task.id, cell);
      youngSize += size;
      if (youngSize > GENERATION_SIZE) age();
    },
  };
}
