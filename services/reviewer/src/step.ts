import type { Models } from "@plancommit/models/models";
import { type Draft, openReview, type Step } from "@plancommit/task";
import { progressOf } from "@plancommit/workflow/progress";
import type { Workflows } from "@plancommit/workflow/workflow";
import { conclude } from "./conclude.ts";
import { expandCalls, type Tools } from "./expand.ts";
import { expire } from "./expiry.ts";
import { findingsOf } from "./findings.ts";
import { checkGuards, type ReadUsage } from "./guards.ts";
import { consultJudge } from "./judge.ts";
import { prepare, tryQueries } from "./prepare.ts";

export interface Ports {
  readonly workflows: Workflows;
  readonly tools: Tools;
  readonly models: Models;
  readonly readUsage: ReadUsage;
}

/** Gathers what the verdict rests on, then gives it. After people have approved, it does all of that again. */
export function createStep({ workflows, tools, models, readUsage }: Ports): Step {
  return async (task, context) => {
    const workflow = await workflows.get(task.request.version);
    const overdue = openReview(task);
    if (overdue) return [expire(workflow, task, overdue, context.now())];

    // A plan that lacks a value cannot be worked out any further than that.
    const actions = task.proposal?.missing?.length ? [] : progressOf(workflow, task);
    const wanted = prepare(task, actions);
    if (wanted.length > 0) return wanted;

    const expansion = expandCalls(actions, tools);
    const tried = tryQueries(task, expansion.calls, tools);
    if (tried.drafts.length > 0) return tried.drafts;

    const subject = { workflow, task, actions, calls: expansion.calls, now: context.now() };
    const guards = await checkGuards(subject, readUsage);
    const findings = [...findingsOf(subject), ...expansion.findings, ...tried.findings, ...guards.findings];

    const judged = await consultJudge(subject, findings, models, context);
    if ("deferMs" in judged) return judged;
    const verdict: Draft[] = judged.findings
      ? conclude(subject, [...findings, ...judged.findings], guards.reservations)
      : [];
    return [...judged.drafts, ...verdict];
  };
}
