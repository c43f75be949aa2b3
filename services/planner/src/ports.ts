import type { Models } from "@plancommit/models/models";
import type { SessionState, SessionView } from "@plancommit/store/session-state";
import type { Task, Transition } from "@plancommit/task";
import type { Workflow, Workflows } from "@plancommit/workflow/workflow";

export interface Ports {
  readonly workflows: Workflows;
  readonly models: Models;
  /** The operator's tools. The planner needs to know only which of them have tables to describe. */
  readonly tools: Readonly<Record<string, { readonly kind: string }>>;
  readonly sessions: Sessions;
  readonly cache?: PlanCache | undefined;
}

export interface Sessions {
  read(task: Task, workflow: Workflow): Promise<Conversation>;
  /** False if the state is no longer at that revision. */
  change(task: Task, revision: string | undefined, changes: Partial<SessionState>): Promise<boolean>;
  /** Appends to another task of the session, under its fence, and gives that task as it then is. */
  decide(id: string, transition: (task: Task) => Transition): Promise<Task>;
  /** Asks for the older turns before this task to be summarised, and does not wait for it. */
  summarise(task: Task): void;
}

export interface Conversation extends SessionView {
  /** The latest earlier tasks of the same workflow, oldest first. */
  readonly turns: readonly Turn[];
}

export interface Turn {
  readonly position: number;
  readonly task: Task;
}

export interface PlanCache {
  take(key: string, task: Task): Promise<string | undefined>;
  keep(key: string, reply: string, task: Task, keepMs: number): Promise<void>;
}
