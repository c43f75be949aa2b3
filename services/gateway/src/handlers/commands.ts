import type { CheckedRequestOf } from "@plancommit/api/operations";
import { decide } from "@plancommit/runtime/decide";
import { listTasks } from "@plancommit/store/task-list";
import { type Actor, type Answer, answer, cancel, Fault, giveFeedback } from "@plancommit/task";
import { checkActsFor, checkWorkflowRight } from "../access/rights.ts";
import { type Command, type Decide, runCommand } from "../command.ts";
import type { Call, Gateway, Handlers } from "../gateway.ts";
import { readVersion } from "./workflows.ts";

const CANCEL_PAGE = 500;

/** What a task's submitter may do with it. */
export function commandHandlers(
  gateway: Gateway,
): Handlers<"answerQuestion" | "cancelTask" | "cancelTasks" | "giveFeedback"> {
  const { host } = gateway;

  const asSubmitter = (command: Command, call: Call, transition: Decide) =>
    runCommand(gateway, command, call, (task, actor) => {
      checkActsFor(call.caller, task.request.submitter);
      return transition(task, actor);
    });

  async function tryToCancel(id: string, actor: Actor): Promise<boolean> {
    const after = await decide(host, "gateway", id, (task) => {
      const drafts = cancel(task, actor);
      return drafts instanceof Fault ? [] : drafts;
    });
    return after.status === "cancelled";
  }

  return {
    answerQuestion: (request, call) =>
      asSubmitter(request, call, (task, actor) => answer(task, answerOf(request), actor)),
    cancelTask: (request, call) => asSubmitter(request, call, cancel),
    giveFeedback: (request, call) =>
      asSubmitter(request, call, (task, actor) => giveFeedback(task, request.score, actor)),

    /** Newest first, so that no task gets its session's turn from one that was cancelled just before it. */
    async cancelTasks({ workflow, version, comment }, { caller }) {
      checkWorkflowRight(caller, workflow);
      await readVersion(gateway, workflow, version);
      const actor = { by: caller.name, now: Date.now(), comment };
      const counts = { cancelled: 0, too_late: 0 };
      let before: string | undefined;
      do {
        const open = await listTasks(host.database, { workflow, version, status: "open", before }, CANCEL_PAGE);
        for (const done of await Promise.all(open.map(({ id }) => tryToCancel(id, actor))))
          counts[done ? "cancelled" : "too_late"]++;
        before = open.at(-1)?.id;
      } while (before);
      return counts;
    },
  };
}

function answerOf({ answer, alternative, text, digest }: CheckedRequestOf<"answerQuestion">): Answer {
  // "Yes, but only half" must not count as a yes.
  if ((answer === "amend") !== (text !== undefined) || (answer === "choose") !== (alternative !== undefined)) {
    throw new Fault("request_invalid", "`text` goes with the answer amend, and `alternative` with choose.");
  }
  if (answer === "amend") return { answer, digest, text: text ?? "" };
  return answer === "choose" ? { answer, digest, alternative: alternative ?? 0 } : { answer, digest };
}
