import { decide } from "@plancommit/runtime/decide";
import { openQuestions, readSession, resetSession } from "@plancommit/store/sessions";
import { cancel, Fault, sessionKey } from "@plancommit/task";
import { type Caller, checkActsFor, checkWorkflowRight, mayUseWorkflow } from "../access/rights.ts";
import type { Gateway, Handlers } from "../gateway.ts";

export function sessionHandlers({ host }: Gateway): Handlers<"getSession" | "resetSession"> {
  const { database } = host;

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
      // A question belongs to the conversation that is being forgotten, and its answer would write to the new one.
      const actor = { by: caller.name, now: Date.now(), comment: "Its session was reset." };
      for (const id of await openQuestions(database, sessionKey(submitter, session))) {
        await decide(host, "gateway", id, (task) =>
          task.status === "awaiting_confirmation" ? cancel(task, actor) : [],
        );
      }
      await resetSession(database, sessionKey(submitter, session));
      return {};
    },
  };
}
