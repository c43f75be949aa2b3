import type { Host } from "@plancommit/runtime/host";
import { idsOf } from "@plancommit/runtime/outbox";
import { plainError } from "@plancommit/store/database";
import { type StepContext, sessionKeyOf, type Task } from "@plancommit/task";

const MAX_WAITING = 1000;
const MAX_RUNNING = 16;

/**
 * Runs summaries in the background, one at a time for a session. Nothing here needs to last: where a wish is lost
 * or does not fit in the queue, the session's next turn makes it again.
 */
export function createSummaryQueue(
  host: Host,
  summarise: (task: Task, context: StepContext) => Promise<boolean>,
): (task: Task) => void {
  const waiting = new Map<string, Task>();
  const running = new Map<string, Promise<void>>();
  host.onStop(() => Promise.all(running.values()));

  async function run(task: Task): Promise<void> {
    try {
      for (let more = true; more && !host.draining.aborted; ) more = await summarise(task, contextOf(host, task));
    } catch (error) {
      if (!host.draining.aborted) host.log.warn({ err: plainError(error), ...idsOf(task) }, "a summary failed");
    }
  }

  function startNext(): void {
    for (const [key, task] of waiting) {
      if (running.size >= MAX_RUNNING) return;
      waiting.delete(key);
      const finished = () => {
        running.delete(key);
        startNext();
      };
      running.set(key, run(task).then(finished));
    }
  }

  return (task) => {
    const key = `${task.request.workflow}\n${sessionKeyOf(task)}`;
    if (!running.has(key) && waiting.size < MAX_WAITING) waiting.set(key, task);
    startNext();
  };
}

function contextOf({ draining, tracing }: Host, task: Task): StepContext {
  return {
    draining,
    now: Date.now,
    claim: async () => false,
    trace(name, attributes, call) {
      const span = tracing.start("planner", name, "client", task.request.traceparent, attributes);
      return call(span).finally(span.end);
    },
  };
}
