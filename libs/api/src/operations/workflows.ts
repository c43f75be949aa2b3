import { z } from "zod";
import { label, text } from "../fields.ts";
import type { Operations } from "../operation.ts";
import { SourceProblem } from "../problem.ts";
import { Deployment, Pause, Release, Source, Workflow } from "../workflow.ts";

const workflow = label();
const consent = z.boolean().optional().describe("Consents to a change that may break upstream callers' input.");
const pausable = z.strictObject({ kind: Pause.shape.kind, name: label() });
const pauses = z.object({ pauses: z.array(Pause) });

export const workflowOperations = {
  listWorkflows: {
    summary: "List the current workflows, with their input and intents.",
    method: "GET",
    path: "/workflows",
    roles: ["submitter", "reviewer", "analyst"],
    request: z.strictObject({}),
    response: z.object({ workflows: z.array(Workflow) }),
  },
  listVersions: {
    summary: "List a workflow's deployments with their differences. The first is current.",
    method: "GET",
    path: "/workflows/{workflow}/versions",
    roles: ["reviewer", "analyst"],
    request: z.strictObject({ workflow }),
    response: z.object({ versions: z.array(Deployment) }),
  },
  getVersion: {
    summary: "Read the source of one version.",
    method: "GET",
    path: "/workflows/{workflow}/versions/{version}",
    roles: ["analyst"],
    request: z.strictObject({ workflow, version: label() }),
    response: z.object({ workflow: text, version: text, source: Source }),
  },
  deploy: {
    summary: "Check workflows and make them current: all of them, or none.",
    method: "POST",
    path: "/workflows",
    roles: [],
    request: z.strictObject({
      sources: z.array(Source).min(1).max(200),
      allow_breaking_input: consent,
      dry_run: z.boolean().optional().describe("Checks and compares, and changes nothing."),
    }),
    response: z.object({
      releases: z.array(Release),
      warnings: z.array(SourceProblem),
      others: z.array(z.string()).describe("The workflows that stay deployed, though these sources lack them."),
    }),
  },
  rollback: {
    summary: "Make an earlier version current again.",
    method: "POST",
    path: "/workflows/{workflow}/rollback",
    roles: [],
    request: z.strictObject({
      workflow,
      version: label().optional().describe("A version, or the start of one. Without it, the one before the current."),
      allow_breaking_input: consent,
    }),
    response: Release,
  },
  retire: {
    summary: "Take no more tasks for a workflow. Its open tasks go on, and deploying it brings it back.",
    method: "POST",
    path: "/workflows/{workflow}/retire",
    roles: [],
    request: z.strictObject({ workflow }),
    response: z.object({}),
  },
  listPauses: {
    summary: "List the workflows and tools that are paused.",
    method: "GET",
    path: "/pauses",
    roles: ["reviewer", "analyst"],
    request: z.strictObject({}),
    response: pauses,
  },
  pause: {
    summary: "Hold the effects of a workflow or a tool that have not been claimed yet.",
    method: "POST",
    path: "/pauses/{kind}/{name}",
    roles: [],
    request: pausable,
    response: pauses,
  },
  resume: {
    summary: "End a pause.",
    method: "DELETE",
    path: "/pauses/{kind}/{name}",
    roles: [],
    request: pausable,
    response: pauses,
  },
} as const satisfies Operations;
