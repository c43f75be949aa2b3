import type { Message } from "@plancommit/models/models";
import type { MemoryRun } from "@plancommit/runtime/memory";
import {
  type Action,
  type Answer,
  answer,
  codesOf,
  Fault,
  type Json,
  type JsonObject,
  messageOf,
  openReview,
  type Plan,
  type PlannedCall,
  type Resolution,
  reasonOf,
  resolve,
  type Status,
  type TaskEvent,
  type Transition,
  type Vote,
  vote,
} from "@plancommit/task";
import { checkActions } from "@plancommit/workflow/check-actions";
import type { Workflow } from "@plancommit/workflow/workflow";
import type { Script, ScriptedReply } from "./scripts.ts";

/** A task that has ended or waits for a person. Each command runs it on, and gives it as it then is. */
export interface TestTask {
  readonly id: string;
  readonly status: Status;
  /** The words for the requester. */
  readonly message: string;
  readonly reason: string | undefined;
  readonly codes: readonly string[];
  readonly plan: Plan | undefined;
  readonly output: Json | undefined;
  /** What waits for approval. */
  readonly review:
    | { readonly queue?: string; readonly approvers?: number; readonly calls: readonly PlannedCall[] }
    | undefined;
  /** The steps and undos that succeeded, in order. */
  readonly calls: readonly { readonly tool: string; readonly args: JsonObject }[];
  readonly prompts: readonly (readonly Message[])[];
  readonly events: readonly TaskEvent[];
  approve(by?: string): Promise<TestTask>;
  reject(by?: string): Promise<TestTask>;
  edit(actions: readonly Action[], by?: string): Promise<TestTask>;
  /** `replies` are the model's, should the answer lead to a new plan. */
  answer(command: Answer, replies?: readonly ScriptedReply[]): Promise<TestTask>;
  resolve(resolution: Resolution, by?: string): Promise<TestTask>;
  /** Moves the clock to the end of the wait for a person. */
  expire(): Promise<TestTask>;
}

const REVIEWER = "reviewer";

export async function settled(run: MemoryRun, workflow: Workflow, script: Script): Promise<TestTask> {
  const task = await run.settle();
  const review = openReview(task);
  const actor = (by: string) => ({ by, now: run.task.updatedAt });

  async function apply(transition: Transition): Promise<TestTask> {
    if (transition instanceof Fault) throw transition;
    run.append(transition);
    return settled(run, workflow, script);
  }

  // It names the review that this view showed, so an old view is refused as a stale page would be.
  const decide = (by: string, decision: Pick<Vote, "decision"> & { actions?: readonly Action[] }) =>
    apply(
      vote(
        run.task,
        { reviewSeq: review?.seq ?? 0, digest: review?.digest ?? "", actions: [], ...decision },
        actor(by),
      ),
    );

  return {
    id: task.id,
    status: task.status,
    message: messageOf(task),
    reason: reasonOf(task),
    codes: codesOf(task),
    plan: task.proposal?.plan,
    output: task.end?.output,
    review: review && { queue: review.queue, approvers: review.approvers, calls: review.calls },
    calls: task.calls
      .filter(({ purpose, state }) => state === "succeeded" && (purpose === "do" || purpose === "undo"))
      .map(({ tool, args }) => ({ tool, args })),
    prompts: [...script.prompts],
    events: [...run.events],
    approve: (by = REVIEWER) => decide(by, { decision: "approve" }),
    reject: (by = REVIEWER) => decide(by, { decision: "reject" }),
    async edit(actions, by = REVIEWER) {
      const checked = checkActions(workflow, actions);
      return checked.ok
        ? decide(by, { decision: "edit", actions: checked.value })
        : apply(new Fault("plan_invalid", checked.reason));
    },
    answer(command, replies) {
      if (replies) script.replies.splice(0, Infinity, ...replies);
      return apply(answer(run.task, command, actor(task.request.submitter)));
    },
    resolve: (resolution, by = REVIEWER) => apply(resolve(run.task, resolution, actor(by))),
    expire: () => run.expire().then(() => settled(run, workflow, script)),
  };
}
