import type { Cause, Draft, JsonObject, ModelCall, Phase, StepContext, Task } from "@plancommit/task";
import type { Workflow } from "@plancommit/workflow/workflow";

/** The port through which every service reaches a model. */
export interface Models {
  /** False for a name that the operator's file leaves unconfigured, where the built-in matcher plans. */
  has(name: string): boolean;
  ask(request: ModelRequest, context: StepContext): Promise<ModelAnswer>;
}

export interface ModelRequest {
  readonly task: Task;
  readonly workflow: Workflow;
  readonly phase: Phase;
  /** A name in the operator's file. */
  readonly model: string;
  readonly messages: readonly Message[];
  /** Plain JSON Schema. Pass the same object each time: its strict form and its digest are cached by identity. */
  readonly schema?: JsonObject | undefined;
  readonly sampling?: { readonly temperature?: number; readonly topP?: number; readonly maxTokens?: number };
  /** Asks for a stream. Each attempt begins with `start`, which voids what an earlier one wrote. */
  readonly stream?: { start(): void; write(text: string): void } | undefined;
}

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
  /** Holds nothing of any task, so it is stored once and never erased. */
  readonly shared?: true;
}

/** `calls` records every attempt, and the one that replied is last. */
export type ModelAnswer = { readonly calls: readonly ModelCall[] } & (
  | { readonly kind: "replied"; readonly text: string; readonly finishReason: string }
  /** Every model of the chain is out, and the chain ends in the built-in matcher. */
  | { readonly kind: "matcher"; readonly cause: Cause }
  /** An outage that may pass. Append `delay`, which grows with the task's count of delays. */
  | { readonly kind: "delayed"; readonly delay: Draft<"task.delayed"> }
  /** Too many calls wait for this model already. Defer the task. */
  | { readonly kind: "busy"; readonly deferMs: number }
  /** Asking again will not help: a spent budget or quota, a refusal, a bad request, or an outage that has lasted. */
  | { readonly kind: "failed"; readonly cause: Cause }
);

export function callEvents(calls: readonly ModelCall[]): Draft[] {
  return calls.map((data) => ({ type: "model.called", data }));
}
