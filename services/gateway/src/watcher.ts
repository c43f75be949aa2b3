import type { Host } from "@plancommit/runtime/host";
import { isOutage } from "@plancommit/store/database";
import { isSettled, type Task } from "@plancommit/task";
import { shuttingDown } from "./dispatch.ts";
import { durationMs } from "./request.ts";

export interface Watcher {
  /** Checks and bounds a request's `wait`. */
  waitMs(wait: string | undefined): number;
  /**
   * The task once it has settled, or as it is when the time is up or the process drains. `isNew` says that it was
   * accepted in this turn of the event loop, so that no notice can have passed, and spares a read.
   */
  settled(task: Task, waitMs: number, left: AbortSignal, isNew?: boolean): Promise<Task> | Task;
  /** The pause of a stream that polls. A notice about the task cuts it short, and a drain ends the stream. */
  nap(taskId: string | undefined, ms: number, left: AbortSignal): Promise<void>;
}

/** Hears how far the task has come: `Infinity` if only Postgres knows. No `seq` ends the wait. */
type Wake = (seq?: number, whole?: Task) => void;

/** Notices are lost while NATS is away. The journal makes one query of all who look at the same moment. */
const BACKSTOP_MS = 2000;

export function createWatcher(host: Host, maxWaitMs: number): Watcher {
  const { journal, draining, log } = host;
  const waiting = new Map<string, Set<Wake>>();
  let seenLastTime = new Set<string>();

  const wake = (id: string, seq?: number, whole?: Task) => {
    for (const listener of waiting.get(id) ?? []) listener(seq, whole);
  };
  host.onStop(host.outbox.onAnnounced(({ id, seq }, whole) => wake(id, seq, whole)));
  draining.addEventListener("abort", () => {
    for (const id of waiting.keys()) wake(id);
  });
  host.every("look for missed notices", BACKSTOP_MS, async () => {
    for (const id of seenLastTime) wake(id, Infinity);
    seenLastTime = new Set(waiting.keys());
  });

  /** Returns the way to stop. */
  function listen(id: string, ms: number, left: AbortSignal, listener: Wake): () => void {
    const giveUp = () => listener();
    const timer = setTimeout(giveUp, draining.aborted || left.aborted ? 0 : ms);
    const listeners = waiting.get(id) ?? new Set();
    waiting.set(id, listeners.add(listener));
    left.addEventListener("abort", giveUp);
    return () => {
      clearTimeout(timer);
      left.removeEventListener("abort", giveUp);
      if (listeners.delete(listener) && listeners.size === 0) waiting.delete(id);
    };
  }

  /** The task is stored, so a failure to read it must not look like a failure to accept it. */
  async function latest(known: Task, seq: number): Promise<Task> {
    try {
      return (await journal.readFrom(known.id, seq)) ?? known;
    } catch (err) {
      if (!isOutage(err)) log.error({ err, task_id: known.id }, "a task that a caller waits for cannot be read");
      return known;
    }
  }

  return {
    waitMs: (wait) => (wait === undefined ? 0 : Math.min(durationMs("wait", wait), maxWaitMs)),

    settled(task, waitMs, left, isNew) {
      if (waitMs === 0 || isSettled(task.status)) return task;
      return new Promise((resolve) => {
        const look: Wake = async (seq, whole) => {
          const now = whole && whole.seq >= task.seq ? whole : await latest(task, Math.max(seq ?? Infinity, task.seq));
          if (seq !== undefined && !isSettled(now.status)) return;
          stop();
          resolve(now);
        };
        const stop = listen(task.id, waitMs, left, look);
        if (!isNew) look(Infinity);
      });
    },

    async nap(taskId, ms, left) {
      await new Promise<void>((resolve) => {
        const stop = listen(taskId ?? "", ms, left, () => resolve(stop()));
      });
      if (draining.aborted) throw shuttingDown();
    },
  };
}
