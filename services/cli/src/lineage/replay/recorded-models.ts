import type { ModelAnswer, Models } from "@plancommit/models/models";
import { messagesOf } from "@plancommit/models/request";
import type { PlanCache } from "@plancommit/planner/ports";
import { type Cause, type EventData, type Phase, stringifyJson, type Task, type TaskEvent } from "@plancommit/task";
import { Unrecorded } from "../unrecorded.ts";

type Recorded = ModelAnswer & { readonly cached?: true };

/** What the models said to one task, given again in the same order. With `prompts`, each call records what was asked. */
export function recordedModels(events: readonly TaskEvent[], prompts = false): { models: Models; cache: PlanCache } {
  const answers = answersIn(events);
  const queueOf = (phase: Phase, { rounds, remarks }: Task) => answers.get(keyOf(phase, rounds.length, remarks.length));
  const hadModel = [...answers].some(([key, queue]) => key.startsWith("plan") && queue.some(isFromModel));
  return {
    models: {
      has: () => hadModel || prompts,
      async ask(request) {
        const { phase, model, task } = request;
        const answer = queueOf(phase, task)?.shift();
        if (!answer) throw new Unrecorded(whyUnrecorded(phase, task));
        if (!prompts) return answer;
        const messages = messagesOf(request).map(({ role, content }) => ({ role, content }));
        return { ...answer, calls: [{ phase, model, messages, parameters: "", durationMs: 0 }] };
      },
    },
    cache: {
      async take(_key, task) {
        const queue = queueOf("plan", task);
        const hit = queue?.[0]?.cached && !prompts ? queue.shift() : undefined;
        return hit?.kind === "replied" ? hit.text : undefined;
      },
      async keep() {},
    },
  };
}

function isFromModel({ kind }: Recorded): boolean {
  return kind !== "matcher";
}

function keyOf(phase: Phase, round: number, remarks: number): string {
  return `${phase === "repair" ? "plan" : phase} ${round} ${remarks}`;
}

function whyUnrecorded(phase: Phase, { refusals }: Task): string {
  if (phase === "repair") return `The recorded plan would go back to the model: ${refusals.at(-1)?.reason}`;
  return `The model was never asked for this ${phase === "judge" ? "opinion" : phase === "plan" ? "plan" : "text"}.`;
}

function answersIn(events: readonly TaskEvent[]): Map<string, Recorded[]> {
  const answers = new Map<string, Recorded[]>();
  let [round, remarks] = [0, 0];
  for (const [index, event] of events.entries()) {
    if (event.type === "round.finished") round++;
    if (event.type === "question.answered" && event.data.answer === "amend") remarks++;
    const [phase, answer] = answerIn(event, events[index - 1]) ?? [];
    if (!phase || !answer) continue;
    const key = keyOf(phase, round, remarks);
    answers.set(key, [...(answers.get(key) ?? []), answer]);
  }
  return answers;
}

/** A model that gave no reply left no more than what followed from that. */
function answerIn(event: TaskEvent, before: TaskEvent | undefined): [Phase, Recorded] | undefined {
  const followsReply = before?.type === "model.called" && !before.data.error;
  switch (event.type) {
    case "model.called": {
      const { phase, reply, error, finishReason = "stop" } = event.data;
      return error || reply === undefined
        ? undefined
        : [phase, { kind: "replied", text: reply, finishReason, calls: [] }];
    }
    case "plan.proposed": {
      const { source, by } = event.data;
      if (by !== undefined) return undefined;
      if (source === "cache") return ["plan", cached(event.data)];
      return source === "matcher" ? ["plan", silence("matcher", NO_MODEL)] : undefined;
    }
    case "plan.abandoned":
      if (followsReply) return undefined;
      return ["plan", silence(MATCHER_CODES.includes(event.data.code) ? "matcher" : "failed", event.data)];
    case "plan.reviewed": {
      const judge = followsReply ? undefined : event.data.findings.find(({ code }) => code === "judge");
      return judge && event.data.upholds === undefined ? ["judge", silence("failed", judge)] : undefined;
    }
    case "text.failed":
      return before?.type === "text.refused" ? undefined : ["reply", silence("failed", event.data)];
    case "text.written": {
      const reason = before?.type === "text.refused" ? undefined : event.data.fallback;
      return reason === undefined ? undefined : ["reply", silence("failed", { ...NO_MODEL, reason })];
    }
    default:
      return undefined;
  }
}

const NO_MODEL = { code: "model_unavailable", reason: "No model answered at the time." };
const MATCHER_CODES = ["plan_invalid", "model_unconfigured"];

function silence(kind: "matcher" | "failed", { code, reason }: Cause): Recorded {
  return { kind, cause: { code, reason }, calls: [] };
}

/** The cache keeps no reply for long, so it is written again from the plan, with null for what was not given. */
function cached({ plan, missing = [] }: EventData<"plan.proposed">): Recorded {
  const actions = plan.actions.map(({ intent, params }, index) => {
    const absent = missing.filter(({ action }) => action === index).map(({ field }) => [field, null]);
    return { intent, params: { ...params, ...Object.fromEntries(absent) } };
  });
  return { kind: "replied", text: stringifyJson({ ...plan, actions }), finishReason: "stop", calls: [], cached: true };
}
