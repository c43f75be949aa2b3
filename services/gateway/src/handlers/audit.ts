import { eraseSession, eraseTask } from "@plancommit/runtime/erase";
import { listAlerts } from "@plancommit/store/audit/alerts";
import { report } from "@plancommit/store/audit/report";
import { sessionKey } from "@plancommit/task";
import type { Gateway, Handlers } from "../gateway.ts";

const DAY_MS = 86_400_000;

export function auditHandlers({ host }: Gateway): Handlers<"getReport" | "listAlerts" | "eraseTask" | "eraseSession"> {
  return {
    getReport({ workflow, by, ...period }, { caller }) {
      const to = new Date(period.to ?? Date.now());
      const from = new Date(period.from ?? to.getTime() - DAY_MS);
      return report(host.database, { from, to, workflow, by, within: caller.workflows });
    },
    listAlerts: async () => ({ alerts: await listAlerts(host.database) }),
    eraseTask: async ({ id }, { caller }) => ({ erased: await eraseTask(host, id, caller.name) }),
    eraseSession: async ({ session, submitter }, { caller }) => ({
      erased: await eraseSession(host, sessionKey(submitter, session), caller.name),
    }),
  };
}
