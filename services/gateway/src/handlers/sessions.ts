import { readSession, resetSession } from "@plancommit/store/sessions";
import { Fault, sessionKey } from "@plancommit/task";
import { type Caller, checkActsFor, checkWorkflowRight, mayUseWorkflow } from "../access/rights.ts";
import type { Gateway, Handlers } from "../gateway.ts";

export function sessionHandlers({ host: { database } }: Gateway): Handlers<"getSession" | "resetSession"> {
  async function read(caller: Caller, submitter: string, session: string) {
    checkActsFor(caller, submitter);
    const workflows = (await readSession(database, sessionKey(submitter, session)))?.workflows ?? [];
    if (workflows.some(({ workflow }) => mayUseWorkflow(caller, workflow))) return workflows;
    throw new Fault("session_not_found", "There is no such session.");
  }

  return {
    async getSession({ session, submitter: named }, { caller }) {
      const submitter = named ?? caller.name;
      const allowed = (await read(caller, submitter, session)).filter(({ workflow }) =>
        mayUseWorkflow(caller, workflow),
      );
      return { session, submitter, workflows: allowed.map((memory) => ({ ...memory, tasks: [...memory.tasks] })) };
    },

    async resetSession({ session, submitter: named }, { caller }) {
      const submitter = named ?? caller.name;
      for (const { workflow } of await read(caller, submitter, session)) checkWorkflowRight(caller, workflow);
      await resetSession(database, sessionKey(submitter, session));
      return {};
    },
  };
}
