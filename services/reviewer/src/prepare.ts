import {
  currentCalls,
  type Draft,
  effectsBegun,
  type PlannedCall,
  samePlace,
  type Task,
  textAt,
} from "@plancommit/task";
import type { ActionState } from "@plancommit/workflow/progress";
import type { Wording } from "@plancommit/workflow/workflow";
import type { Tools } from "./expand.ts";
import { blocking, type Ground } from "./subject.ts";

/** The next fact to fetch, or else the next draft to write, so that a reviewer approves the very words. */
export function prepare(task: Task, actions: readonly ActionState[]): Draft[] {
  for (const { facts } of actions) if (facts.kind === "wanted") return [facts.request];
  for (const { index, steps, knows } of actions) {
    for (const { step, runs } of steps) {
      if (step.kind !== "model" || !runs?.length || !templatesOf(step.wording).every(knows)) continue;
      const place = { action: index, step: step.id };
      if (!textAt(task, place)) return [{ type: "text.requested", data: place }];
    }
  }
  return [];
}

function templatesOf({ prompt, template, fallback, checks }: Wording) {
  return [prompt, template, fallback, ...checks.required].filter((reader) => reader !== undefined);
}

/** Has the queries that a model wrote parsed and planned. One that is refused goes back to the model. */
export function tryQueries(
  task: Task,
  calls: readonly PlannedCall[],
  tools: Tools,
): { drafts: Draft[]; findings: Ground[] } {
  const queries = calls.filter(({ tool, pending }) => tools[tool]?.kind === "read_sql" && !pending);
  if (queries.length === 0) return { drafts: [], findings: [] };
  const checks = currentCalls(task, "check");
  const drafts = queries
    .filter((query) => !checks.some((check) => samePlace(check, query)))
    .map(
      ({ action, step, item, tool, args }): Draft => ({
        type: "call.requested",
        data: { action, step, item, purpose: "check", tool, args },
      }),
    );
  const failed = checks.find(({ state }) => state === "failed");
  if (!failed) return { drafts, findings: [] };

  const cause = { code: "query_refused", reason: failed.cause?.reason ?? "The query was refused." };
  const byModel = (task.proposal?.source === "model" || task.proposal?.source === "cache") && !task.proposal.by;
  if (byModel && failed.cause?.code === "query_refused" && !effectsBegun(task, "plan"))
    return { drafts: [{ type: "plan.refused", data: cause }], findings: [] };
  return { drafts: [], findings: [blocking(cause, failed.action)] };
}
