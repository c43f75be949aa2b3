import type { SessionState } from "@plancommit/store/session-state";
import { type Draft, Fault, type JsonObject, sessionKeyOf, type Task } from "@plancommit/task";
import { MAX_TURNS } from "./history.ts";
import type { Sessions } from "./ports.ts";

/** What the in-memory runner gives for each task. */
interface Run {
  readonly task: Task;
  append(drafts: readonly Draft[]): void;
}

export interface MemorySessions extends Sessions {
  /** Makes a run the next turn of its session. Add each one before it is settled. */
  add(run: Run): void;
}

/** For a task that runs alone, as in a replay: it has its turn, these variables and no history. */
export function noHistory(variablesOf: (task: Task) => JsonObject = () => ({})): Sessions {
  const sessions = memorySessions();
  return {
    ...sessions,
    read: async (task, workflow) => ({ ...(await sessions.read(task, workflow)), variables: variablesOf(task) }),
    change: async () => true,
  };
}

/** For tests of a conversation, whose tasks run one after another. It makes no summaries, and nothing expires. */
export function memorySessions(): MemorySessions {
  const runs: Run[] = [];
  const unsaved = new Set<Run>();
  const states = new Map<string, SessionState>();
  const keyOf = (task: Task) => `${task.request.workflow}\n${sessionKeyOf(task)}`;
  const stateOf = (task: Task): SessionState => states.get(keyOf(task)) ?? { ...BLANK, version: task.request.version };
  const save = (task: Task, changes: Partial<SessionState>) =>
    states.set(keyOf(task), { ...stateOf(task), ...changes });

  function saveCommits(): void {
    for (const run of unsaved) {
      const { end, request } = run.task;
      if (end?.variables) save(run.task, { variables: end.variables, version: request.version });
      if (end) unsaved.delete(run);
    }
  }

  return {
    add(run) {
      runs.push(run);
      unsaved.add(run);
    },
    async read(task) {
      saveCommits();
      const state = stateOf(task);
      const position = runs.findIndex((run) => run.task.id === task.id) + 1 || runs.length + 1;
      const turns = runs
        .map((run, index) => ({ position: index + 1, task: run.task }))
        .slice(state.resetThrough, position - 1)
        .filter((turn) => keyOf(turn.task) === keyOf(task));
      const view = { position, holdsTurn: true, revision: undefined, activeAt: undefined, unsummarised: turns.length };
      return { ...state, ...view, turns: turns.slice(-MAX_TURNS) };
    },
    async change(task, _revision, changes) {
      save(task, changes);
      return true;
    },
    async decide(id, transition) {
      const run = runs.find(({ task }) => task.id === id);
      if (!run) throw new Fault("task_not_found", "There is no such task.");
      const drafts = transition(run.task);
      if (drafts instanceof Fault) throw drafts;
      if (drafts.length > 0) run.append(drafts);
      return run.task;
    },
    summarise() {},
  };
}

const BLANK = { variables: {}, summary: undefined, summaryThrough: 0, resetThrough: 0 };
