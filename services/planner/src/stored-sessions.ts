import type { Core } from "@plancommit/runtime/core";
import { decide } from "@plancommit/runtime/decide";
import { changeSession, createSessionReader, findTurns, type TurnRef } from "@plancommit/store/session-state";
import { MAX_TURNS } from "./history.ts";
import type { Sessions, Turn } from "./ports.ts";
import type { SummaryPorts } from "./summary.ts";

/** Sessions in Postgres. History is stored nowhere but in the journal. */
export function storedSessions(
  core: Core,
  summarise: Sessions["summarise"],
): Pick<SummaryPorts, "sessions" | "turnsBetween"> {
  const { database, journal } = core;
  const readView = createSessionReader(database);

  /** A ref names a task's last event, so a state from memory is never one from before an erasure. */
  async function load(refs: readonly TurnRef[]): Promise<Turn[]> {
    const tasks = await Promise.all(refs.map(({ id, seq }) => journal.readFrom(id, seq)));
    return refs.flatMap(({ position }, index) => (tasks[index] ? { position, task: tasks[index] } : []));
  }

  return {
    sessions: {
      async read(task, { mode, session, directIntent }) {
        const isChat = mode === "chat";
        const wantsTurns = !directIntent && (isChat || session.historyTokens > 0);
        const view = await readView({ task, turns: wantsTurns ? MAX_TURNS : 0, summarised: isChat });
        return { ...view, turns: await load(view.refs) };
      },
      change: (task, revision, changes) => changeSession(database, task, revision, changes),
      decide: (id, transition) => decide(core, "planner", id, transition),
      summarise,
    },
    turnsBetween: async (task, after, before) =>
      load(await findTurns(database, task, { after, before, limit: MAX_TURNS })),
  };
}
