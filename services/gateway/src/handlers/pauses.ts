import type { Pause } from "@plancommit/api/workflow";
import { createPauses } from "@plancommit/store/pauses";
import { Fault } from "@plancommit/task";
import { suggest } from "@plancommit/workflow/problem";
import { type Caller, checkUnlimited, checkWorkflowRight, mayUseWorkflow } from "../access/rights.ts";
import type { Gateway, Handlers } from "../gateway.ts";
import { iso } from "../views/time.ts";

export function pauseHandlers({ host, operator, versions }: Gateway): Handlers<"listPauses" | "pause" | "resume"> {
  const pauses = createPauses(host.database);

  async function list(caller: Caller): Promise<{ pauses: Pause[] }> {
    const all = (await pauses.list()).map(({ key, by, since }): Pause => {
      const kind = key.startsWith("tool:") ? "tool" : "workflow";
      return { kind, name: key.slice(kind.length + 1), by, since: iso(since) };
    });
    return { pauses: all.filter(({ kind, name }) => kind === "tool" || mayUseWorkflow(caller, name)) };
  }

  return {
    listPauses: (_request, { caller }) => list(caller),

    async pause({ kind, name }, { caller }) {
      checkRight(caller, kind, name);
      // Whoever mistypes a name in an emergency must not believe that it is paused.
      const names = kind === "tool" ? Object.keys(operator.tools) : [...(await versions.current()).keys()];
      if (!names.includes(name)) throw new Fault("not_found", `There is no ${kind} ${name}. ${suggest(name, names)}`);
      await pauses.pause(kind, name, caller.name);
      host.log.info({ kind, name, by: caller.name }, "paused");
      return list(caller);
    },

    async resume({ kind, name }, { caller }) {
      checkRight(caller, kind, name);
      await pauses.resume(kind, name);
      host.log.info({ kind, name, by: caller.name }, "resumed");
      return list(caller);
    },
  };
}

function checkRight(caller: Caller, kind: Pause["kind"], name: string): void {
  if (kind === "tool") checkUnlimited(caller);
  else checkWorkflowRight(caller, name);
}
