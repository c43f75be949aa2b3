import {
  type Answer,
  answer,
  type Draft,
  effectsBegun,
  Fault,
  openReview,
  route,
  type Task,
  wordsIn,
} from "@plancommit/task";
import { visibleInput } from "@plancommit/workflow/quote";
import type { Intent, Workflow } from "@plancommit/workflow/workflow";
import { readAnswer } from "./plain-answer.ts";
import type { Conversation, Ports } from "./ports.ts";

interface Answered {
  /** Absent where the message is to be planned. */
  readonly drafts?: readonly Draft[] | undefined;
  readonly conversation: Conversation;
}

/** In a chat, a message answers the question that was open when it was sent, and takes over that request. */
export async function answerQuestion(
  { sessions, workflows }: Ports,
  task: Task,
  conversation: Conversation,
  now: number,
): Promise<Answered> {
  const isUnplanned = task.refusals.length + task.rounds.length + task.remarks.length === 0;
  const turn = isUnplanned && conversation.turns.findLast((earlier) => isAnsweredBy(task, earlier.task, now));
  if (!turn) return { conversation };
  const [own, theirs] = await Promise.all([
    workflows.get(task.request.version),
    workflows.get(turn.task.request.version),
  ]);
  const given = readAnswer(textOf(own, task), turn.task);
  const { submitter: by } = task.request;
  const isOpen = (asking: Task) => openReview(asking)?.seq === turn.task.review?.seq && isAsking(asking);

  if (isBoundToItsRounds(theirs, turn.task)) {
    const answered = isOpen(turn.task) ? answer(turn.task, given, { by, now }) : [];
    if (answered instanceof Fault) return { conversation };
    await sessions.decide(turn.task.id, (asking) => (isOpen(asking) ? answered : []));
    return { drafts: [passedOn(by, turn.task)], conversation };
  }

  const closed = await sessions.decide(turn.task.id, (asking) => (isOpen(asking) ? [handedOverTo(task)] : []));
  const turns = conversation.turns.map((other) => (other === turn ? { ...turn, task: closed } : other));
  const won = closed.end?.successor === task.id;
  const drafts = given.answer === "amend" ? undefined : [won ? takeOver(task, closed, given) : passedOn(by, closed)];
  return { drafts, conversation: { ...conversation, turns } };
}

function isAsking(task: Task): boolean {
  return task.status === "awaiting_confirmation";
}

/** It holds again after a crash: the earlier task then names this one, or has its answer and waits for the turn. */
function isAnsweredBy(task: Task, earlier: Task, now: number): boolean {
  const { review, end, remarks, statusSince } = earlier;
  if (end) return end.successor === task.id;
  if (review && isAsking(earlier)) return review.since <= task.acceptedAt && (review.expiresAt ?? Infinity) > now;
  const wasAsking = review ? review.verdict === "confirm" : remarks.length > 0 && !earlier.proposal;
  return wasAsking && earlier.rounds.length > 0 && statusSince >= task.acceptedAt && route(earlier)?.after === "turn";
}

function textOf(workflow: Workflow, task: Task): string {
  const input = visibleInput(workflow, task);
  // Other fields, such as a locale, are not what the user typed.
  return wordsIn(input.text ?? input.message ?? input).join("\n");
}

/** A task cannot hand over a request that has begun to take effect, or whose plan reads its own earlier calls. */
function isBoundToItsRounds({ intents }: Workflow, task: Task): boolean {
  if (task.rounds.length === 0) return false;
  const { actions = [], alternatives = [] } = task.proposal?.plan ?? {};
  return (
    effectsBegun(task) ||
    Object.keys(task.assigned).length > 0 ||
    [...actions, ...alternatives].some(({ intent }) => readsCalls(intents.get(intent)))
  );
}

function readsCalls(intent: Intent | undefined): boolean {
  if (!intent) return false;
  const expressions = JSON.stringify([
    intent.facts,
    intent.rules,
    intent.steps,
    intent.set,
    intent.reply,
    intent.output,
  ]);
  return intent.params.references.length > 0 || /\bcalls\b/.test(expressions);
}

function handedOverTo({ id, request }: Task): Draft {
  const reason = `The next message, task ${id}, answered its question.`;
  const message = "Your next message answered this question.";
  const data = { by: request.submitter, code: "answered_in_chat", reason, message, successor: id };
  return { type: "task.cancelled", data };
}

function takeOver({ request }: Task, { proposal, review }: Task, given: Answer): Draft {
  if (!proposal || given.answer === "decline") {
    const reason = "The requester declined the plan.";
    return { type: "task.rejected", data: { code: "declined", reason, message: "All right, we will not do that." } };
  }
  const { plan, source, variant, by } = proposal;
  const chosen = given.answer === "choose" && plan.alternatives[given.alternative];
  if (!chosen) return { type: "plan.proposed", data: { plan, source, variant, by, confirms: review?.digest } };
  const analysis = "The requester chose this alternative.";
  const other = { analysis, actions: [chosen], alternatives: [], confidence: 1, done: plan.done };
  return { type: "plan.proposed", data: { plan: other, source, variant, by: request.submitter } };
}

function passedOn(by: string, { id }: Task): Draft {
  const reason = `Task ${id} has the answer to its question, and goes on from there.`;
  const message = "Thank you. Your earlier request has its answer.";
  return { type: "task.cancelled", data: { by, code: "answer_passed_on", reason, message, successor: id } };
}
