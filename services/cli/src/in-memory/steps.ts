import { randomBytes } from "node:crypto";
import { createStep as createCommitter } from "@plancommit/committer/step";
import type { Models } from "@plancommit/models/models";
import type { PlanCache, Sessions } from "@plancommit/planner/ports";
import { createStep as createPlanner } from "@plancommit/planner/step";
import type { ReadUsage } from "@plancommit/reviewer/guards";
import { createStep as createReviewer } from "@plancommit/reviewer/step";
import { type Draft, Fault, type JsonObject, type Stage, type Step } from "@plancommit/task";
import { createStep as createExecutor } from "@plancommit/tool-executor/step";
import type { Invoke } from "@plancommit/tool-executor/tool";
import type { Operator } from "@plancommit/workflow/operator";
import type { Workflow, Workflows } from "@plancommit/workflow/workflow";

export interface MemoryPorts {
  readonly workflows: Workflows;
  readonly tools: Operator["tools"];
  readonly models: Models;
  readonly invoke: Invoke;
  readonly sessions: Sessions;
  readonly cache?: PlanCache | undefined;
  readonly readUsage: ReadUsage;
}

/** The four working services' own steps, on ports that may be recorded, live or scripted. */
export function createSteps(ports: MemoryPorts): Record<Stage, Step> {
  return {
    planner: createPlanner(ports),
    reviewer: createReviewer(ports),
    committer: createCommitter(ports),
    "tool-executor": createExecutor({ ...ports, pauses: { find: async () => undefined } }),
  };
}

export function fixedWorkflows(workflows: readonly Workflow[]): Workflows {
  return {
    async get(version) {
      const workflow = workflows.find((candidate) => candidate.version === version);
      if (!workflow) throw new Fault("workflow_not_found", `There is no version ${version}.`);
      return workflow;
    },
  };
}

/** A task's first event, with its input checked as the gateway would. */
export function acceptanceOf(
  workflow: Workflow,
  given: JsonObject,
  {
    session,
    submitter = "test",
  }: { readonly session?: string | undefined; readonly submitter?: string | undefined } = {},
): Draft<"task.accepted"> {
  const input = workflow.input.check(given);
  if (!input.ok) throw new Fault("input_invalid", `The input does not fit ${workflow.name}: ${input.reason}`);
  const traceparent = `00-${randomBytes(16).toString("hex")}-${randomBytes(8).toString("hex")}-00`;
  const { name, version } = workflow;
  return {
    type: "task.accepted",
    data: { workflow: name, version, input: input.value, session, submitter, via: "memory", traceparent },
  };
}
