import { noHistory } from "@plancommit/planner/memory-ports";
import type { Sessions } from "@plancommit/planner/ports";
import { Fault, type TaskEvent } from "@plancommit/task";
import type { Past } from "../history.ts";

/** A session as one task found it each time that it took the turn. Nothing that the replay does changes it. */
export function recordedSession(past: Past, earlier: readonly Past[], replayed: () => readonly TaskEvent[]): Sessions {
  const grants = past.events.filter(isGrant);
  const alone = noHistory(() => (grants[replayed().filter(isGrant).length] ?? grants.at(-1))?.data.variables ?? {});
  const turns = earlier.map(({ task }, index) => ({ position: index + 1, task }));
  return {
    ...alone,
    async read(task, workflow) {
      return { ...(await alone.read(task, workflow)), position: turns.length + 1, unsummarised: turns.length, turns };
    },
    async decide(id) {
      const turn = turns.find(({ task }) => task.id === id);
      if (!turn) throw new Fault("task_not_found", "There is no such task.");
      return turn.task;
    },
  };
}

function isGrant(event: TaskEvent): event is TaskEvent<"turn.granted"> {
  return event.type === "turn.granted";
}
