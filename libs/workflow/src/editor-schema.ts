import { z } from "zod";
import { WorkflowDefinition } from "./definition/workflow.ts";
import { Operator } from "./operator.ts";

const AS_WRITTEN = { io: "input", target: "draft-7", unrepresentable: "any" } as const;

/** For completion and hints in an editor. Only `check` knows whether a workflow is right. */
export function workflowJsonSchema(): Record<string, unknown> {
  return { title: "PlanCommit workflow", ...z.toJSONSchema(WorkflowDefinition, AS_WRITTEN) };
}

export function operatorJsonSchema(): Record<string, unknown> {
  return { title: "plancommit.yaml", ...z.toJSONSchema(Operator, { ...AS_WRITTEN, override: allowVariable }) };
}

/** Any scalar may be written as a variable. */
function allowVariable({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (!["string", "number", "integer", "boolean"].includes(String(jsonSchema.type))) return;
  if (jsonSchema.const !== undefined) return;
  const { description, default: usual, ...rules } = jsonSchema;
  for (const keyword of Object.keys(rules)) delete jsonSchema[keyword];
  jsonSchema.anyOf = [rules, { type: "string", pattern: "\\$\\{" }];
}
