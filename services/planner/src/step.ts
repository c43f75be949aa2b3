import {
  type Deferral,
  type Draft,
  fold,
  route,
  type Step,
  type StepContext,
  stampEvents,
  type Task,
} from "@plancommit/task";
import type { Workflow } from "@plancommit/workflow/workflow";
import { answerQuestion } from "./chat.ts";
import { recall } from "./history.ts";
import { plan } from "./plan.ts";
import type { Conversation, Ports } from "./ports.ts";
import { takeTurn } from "./turn.ts";

type Decision = readonly Draft[] | Deferral;

export function createStep(ports: Ports): Step {
  return async (task, context) => {
    const workflow = await ports.workflows.get(task.request.version);
    if (task.request.session === undefined) return plan(ports, { workflow, task }, context);
    if (route(task)?.after !== "turn")
      return planInSession(ports, workflow, task, await ports.sessions.read(task, workflow), context);

    const turn = await takeTurn(ports.sessions, workflow, task, context.now());
    if (!turn) return [];
    const stamp = { service: "planner", at: context.now(), spanId: "" } as const;
    const granted = fold(task.id, stampEvents(task.seq, turn.drafts, stamp), task);
    if (!turn.conversation || route(granted)?.stage !== "planner") return turn.drafts;
    // The turn is appended with the plan, which spares a session's task a write and a second read.
    const decision = await planInSession(ports, workflow, granted, turn.conversation, context);
    return "deferMs" in decision ? turn.drafts : [...turn.drafts, ...decision];
  };
}

async function planInSession(
  ports: Ports,
  workflow: Workflow,
  task: Task,
  conversation: Conversation,
  context: StepContext,
): Promise<Decision> {
  if (workflow.directIntent) return plan(ports, { workflow, task }, context);
  const answered =
    workflow.mode === "chat" && (await answerQuestion(ports.sessions, workflow, task, conversation, context.now()));
  if (answered) return [answered];
  const history = await recall(ports.workflows, workflow, conversation);
  if (history.needsSummary) ports.sessions.summarise(task);
  return plan(ports, { workflow, task, history }, context);
}
