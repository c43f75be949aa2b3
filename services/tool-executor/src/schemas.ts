import { compareShape } from "@plancommit/reply/drift";
import { findProblems } from "@plancommit/reply/validate";
import { type Drift, type Json, type JsonObject, stringifyJson } from "@plancommit/task";
import { compileSchema } from "@plancommit/workflow/json-schema";
import type { ToolConfig } from "@plancommit/workflow/operator/tools";
import { LRUCache } from "lru-cache";

const checks = new LRUCache<JsonObject, ReturnType<typeof compileSchema>>({
  max: 10_000,
  memoMethod: (schema) => compileSchema(schema),
});

export function findArgumentFault({ args: schema }: ToolConfig, args: JsonObject): string | undefined {
  const checked = schema && checks.memo(schema)(args);
  return checked?.ok === false ? `The arguments do not fit the tool's schema: ${checked.reason}` : undefined;
}

/** A value of the right structure that breaks a range, a pattern or an enum counts as retyped. */
export function findDrift({ result: schema }: ToolConfig, result: Json): Drift[] | undefined {
  if (!schema) return undefined;
  // A shape knows only doubles. The result that is kept has all its digits.
  const value: unknown = JSON.parse(stringifyJson(result));
  const drift = compareShape(value, schema);
  if (drift.length > 0) return drift;
  const [problem] = findProblems(value, schema, false);
  return problem && [{ kind: "retyped", path: problem.path.replace(/\/\d+(?=\/|$)/g, "/*") }];
}
