import type { SessionState } from "@plancommit/store/session-state";
import { type Draft, Fault, type JsonObject, refuse, type Task } from "@plancommit/task";
import type { Checked, Workflow } from "@plancommit/workflow/workflow";
import { fieldNames } from "./fields.ts";
import type { Conversation, Sessions } from "./ports.ts";

export interface TakenTurn {
  readonly drafts: readonly Draft[];
  /** Given where the task can be planned at once. */
  readonly conversation?: Conversation;
}

const BEGIN_AGAIN = "We have had to start this conversation afresh. Please begin again, with all the details.";

/** Gives a task its session's variables, or nothing while another task holds the turn. */
export async function takeTurn(
  sessions: Sessions,
  workflow: Workflow,
  task: Task,
  now: number,
): Promise<TakenTurn | undefined> {
  const conversation = await sessions.read(task, workflow);
  if (!conversation.holdsTurn) return undefined;
  if (task.status !== "queued") return { drafts: resume(workflow, task, conversation.variables) };
  // Only a task that found the state unfit resets through its own position. Its worker died before it said so.
  if (conversation.resetThrough === conversation.position) return { drafts: beginAgain(task, "It was reset.") };

  const again = () => takeTurn(sessions, workflow, task, now);
  const change = (changes: Partial<SessionState>) =>
    sessions.change(task, conversation.revision, { version: workflow.version, ...changes });
  if (hasExpired(workflow, conversation, now)) {
    await change(afresh(conversation.position - 1));
    return again();
  }
  const fitted = workflow.session.variables.check(conversation.variables);
  if (fitted.ok) return { drafts: [granted(fitted.value)], conversation };

  const migrated = migrate(workflow, task, conversation.variables) ?? fitted;
  if (!(await change(migrated.ok ? { variables: migrated.value } : afresh(conversation.position)))) return again();
  return { drafts: migrated.ok ? [granted(migrated.value, conversation.version)] : beginAgain(task, migrated.reason) };
}

/** Once nothing is left to forget, a session does not expire again. */
function hasExpired({ session }: Workflow, { activeAt, resetThrough, position }: Conversation, now: number): boolean {
  return activeAt !== undefined && now - activeAt > (session.expiresMs ?? Infinity) && resetThrough < position - 1;
}

/** A later version may have written the state meanwhile. What it added is carried along, and nothing is reset. */
function resume(workflow: Workflow, task: Task, stored: JsonObject): Draft[] {
  const { variables } = workflow.session;
  const known = fieldNames(variables);
  const fitted = variables.check(Object.fromEntries(Object.entries(stored).filter(([name]) => known.includes(name))));
  if (fitted.ok) return [granted({ ...stored, ...fitted.value })];
  return task.abort ? [granted(task.variables)] : beginAgain(task, fitted.reason);
}

function migrate(workflow: Workflow, task: Task, session: JsonObject): Checked<JsonObject> | undefined {
  const { migrate: expression, variables } = workflow.session;
  const { input, submitter: name } = task.request;
  const now = new Date(task.acceptedAt);
  const scope = { input, session, caller: { name }, now, params: {}, facts: {}, steps: {}, plan: {}, calls: [] };
  try {
    return expression && variables.check(expression.evaluate(scope));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { ok: false, reason: `Its migration failed: ${error.message}` };
  }
}

function afresh(resetThrough: number): Partial<SessionState> {
  return { variables: {}, summary: undefined, summaryThrough: 0, resetThrough };
}

function granted(variables: JsonObject, migratedFrom?: string): Draft {
  return { type: "turn.granted", data: { variables, migratedFrom } };
}

function beginAgain(task: Task, why: string): Draft[] {
  const reason = `The session's state does not fit this version of the workflow. ${why}`;
  return [granted(task.variables), refuse(task, { code: "session_outdated", reason, message: BEGIN_AGAIN })];
}
