import type { Intent } from "@plancommit/api/workflow";
import { createPauses } from "@plancommit/store/pauses";
import { Fault } from "@plancommit/task";
import type { Workflow } from "@plancommit/workflow/workflow";
import { checkWorkflowRight, mayUseWorkflow } from "../access/rights.ts";
import type { Gateway, Handlers } from "../gateway.ts";
import { noSuchWorkflow } from "../submit.ts";
import { iso } from "../views/time.ts";

export function workflowHandlers(gateway: Gateway): Handlers<"listWorkflows" | "listVersions" | "getVersion"> {
  const { versions, workflows } = gateway;
  const pauses = createPauses(gateway.host.database);
  return {
    async listWorkflows(_request, { caller }) {
      const [current, paused] = await Promise.all([versions.current(), pauses.list()]);
      const allowed = [...current].filter(([name]) => mayUseWorkflow(caller, name));
      const compiled = await Promise.all(allowed.map(([, version]) => workflows.get(version)));
      return {
        workflows: compiled.map((workflow) => ({
          name: workflow.name,
          version: workflow.version,
          description: workflow.description,
          mode: workflow.mode,
          input: workflow.input.schema,
          intents: intentsView(workflow),
          paused: paused.some(({ key }) => key === `workflow:${workflow.name}`),
        })),
      };
    },

    async listVersions({ workflow }, { caller }) {
      checkWorkflowRight(caller, workflow);
      const history = await versions.history(workflow);
      if (history.length === 0) throw noSuchWorkflow(workflow);
      return {
        versions: history.map(({ version, kind, by, at, changes }) => ({
          workflow,
          version,
          kind,
          by,
          at: iso(at),
          changes: JSON.parse(changes),
        })),
      };
    },

    async getVersion({ workflow, version }, { caller }) {
      checkWorkflowRight(caller, workflow);
      await readVersion(gateway, workflow, version);
      return { workflow, version, source: await versions.source(version) };
    },
  };
}

/** Rights are given by workflow, so a version counts only under its own workflow's name. */
export async function readVersion({ workflows }: Gateway, name: string, version: string): Promise<Workflow> {
  const workflow = await workflows.get(version);
  if (workflow.name !== name) throw new Fault("workflow_not_found", `There is no version ${version}.`);
  return workflow;
}

export function intentsView({ intents }: Workflow): Intent[] {
  return [...intents.values()].map(({ name, description, examples, params }) => ({
    name,
    description,
    examples: [...examples],
    params: params.schema,
  }));
}
