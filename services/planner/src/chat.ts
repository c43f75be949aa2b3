import { answer, type Draft, Fault, openReview, sameJson, type Task, wordsIn } from "@plancommit/task";
import { visibleInput } from "@plancommit/workflow/quote";
import type { Workflow } from "@plancommit/workflow/workflow";
import { readAnswer } from "./plain-answer.ts";
import type { Conversation, Sessions } from "./ports.ts";

/**
 * In a chat, a message answers the question that was open when it was sent. The asking task goes on with its own input
 * and version, and the message's task ends. Undefined means that the message is a request of its own.
 */
export async function answerQuestion(
  sessions: Sessions,
  workflow: Workflow,
  task: Task,
  { turns }: Conversation,
  now: number,
): Promise<Draft | undefined> {
  if (task.refusals.length + task.rounds.length + task.remarks.length > 0) return undefined;
  const asking = turns.findLast((turn) => isAnsweredBy(workflow, task, turn.task, now))?.task;
  if (!asking) return undefined;
  // A worker that died had got this far.
  if (asking.answeredIn === task.id) return passedOn(task, asking);

  const { blocked, seq } = asking.review ?? {};
  const options = { lacksValue: blocked !== undefined, alternatives: asking.proposal?.plan.alternatives.length ?? 0 };
  const given = { ...readAnswer(textOf(workflow, task), options), message: task.id };
  const drafts = answer(asking, given, { by: task.request.submitter, now });
  if (drafts instanceof Fault) return undefined;
  const answered = await sessions.decide(asking.id, (latest) => (openReview(latest)?.seq === seq ? drafts : []));
  // If an answer through the API came first, a bare yes or no has nothing left to ask for.
  return answered.answeredIn === task.id || given.answer !== "amend" ? passedOn(task, asking) : undefined;
}

function isAnsweredBy({ input }: Workflow, message: Task, earlier: Task, now: number): boolean {
  if (earlier.answeredIn === message.id) return true;
  const question = earlier.status === "awaiting_confirmation" ? earlier.review : undefined;
  if (!question || question.since > message.acceptedAt || (question.expiresAt ?? Infinity) <= now) return false;
  // Hidden inputs say who is writing, and one person does not answer for another.
  return input.hidden.every((name) => sameJson(earlier.request.input[name], message.request.input[name]));
}

function textOf(workflow: Workflow, task: Task): string {
  const input = visibleInput(workflow, task);
  // Other fields, such as a locale, are not what the user typed.
  return wordsIn(input.text ?? input.message ?? input).join("\n");
}

function passedOn({ request }: Task, { id }: Task): Draft {
  const reason = `It answered the question of task ${id}, which goes on from there.`;
  const message = "Thank you. Your earlier request has its answer.";
  return {
    type: "task.cancelled",
    data: { by: request.submitter, code: "answer_passed_on", reason, message, successor: id },
  };
}
