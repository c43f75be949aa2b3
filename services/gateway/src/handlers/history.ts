import type { Journal } from "@plancommit/api/operations/history";
import { findLatest, type PastTask, readPage, readTurns } from "@plancommit/store/lineage/history";
import { checkWorkflowRight } from "../access/rights.ts";
import type { Gateway, Handlers } from "../gateway.ts";

export function historyHandlers({ host, operator }: Gateway): Handlers<"listHistory" | "listTurns" | "listTools"> {
  const { database } = host;
  return {
    async listHistory({ workflow, count, since, after, refused = false }, { caller }) {
      checkWorkflowRight(caller, workflow);
      const window = after
        ? { after, count }
        : await findLatest(database, workflow, count, since ? Date.parse(since) : 0);
      const { tasks, scanned, through } = await readPage(database, { ...window, workflow, refused });
      return { tasks: tasks.map(journalView), scanned, remaining: scanned === 0 ? 0 : window.count - scanned, through };
    },

    async listTurns({ workflow, id, earlier }, { caller }) {
      checkWorkflowRight(caller, workflow);
      return { tasks: (await readTurns(database, workflow, id, earlier)).map(journalView) };
    },

    async listTools() {
      const tools = Object.entries(operator.tools);
      return {
        tools: tools.map(([name, { kind, effect, idempotent, args }]) => ({ name, kind, effect, idempotent, args })),
      };
    },
  };
}

function journalView({ id, previous, events }: PastTask): Journal {
  return {
    id,
    previous: previous ?? undefined,
    events: events.map(({ seq, type, version, service, at, content }) => ({
      seq,
      type,
      version,
      service,
      at_ms: at,
      content,
    })),
  };
}
