import type { Action, Json, JsonObject, Verdict } from "@plancommit/task";

/** One version of a workflow, compiled. It depends on its source alone, never on the operator's file. */
export interface Workflow {
  readonly name: string;
  readonly version: string;
  readonly description: string | undefined;
  readonly mode: "task" | "chat";
  /** Nobody can answer a question, so a person reviews instead. */
  readonly unattended: boolean;
  /** What a chat answers to a message that it does not understand. */
  readonly unknownReply: string;
  readonly timezone: string;
  readonly announceOutput: boolean;
  readonly input: Fields;
  readonly planning: Planning;
  readonly budget: Budget;
  readonly review: ReviewPolicy;
  readonly rounds: { readonly max: number; readonly resultChars: number } | undefined;
  readonly session: SessionPolicy;
  readonly intents: ReadonlyMap<string, Intent>;
  /** A workflow that is `direct` as a whole has this one intent, and no planning. */
  readonly directIntent: Intent | undefined;
}

/** What expressions and templates see. `item` exists in a step with `each`; `calls` are those of earlier rounds. */
export interface Scope {
  readonly input: JsonObject;
  readonly params: JsonObject;
  readonly facts: JsonObject;
  readonly steps: JsonObject;
  readonly session: JsonObject;
  readonly plan: JsonObject;
  readonly caller: { readonly name: string };
  readonly now: Date;
  readonly calls: readonly Json[];
  readonly item?: Json;
}

interface Reader {
  readonly source: string;
  /** The ids of the steps whose results it reads. Reading `steps` as a whole lists every earlier one. */
  readonly steps: readonly string[];
  readonly readsItem: boolean;
}

/** CEL. `evaluate` throws the fault `expression_failed`. */
export interface Expression extends Reader {
  evaluate(scope: Scope): Json;
}

/** Liquid. `render` escapes values for the declared format, and throws the fault `template_failed`. */
export interface Template extends Reader {
  render(scope: Scope): string;
}

export type Expressions = Readonly<Record<string, Expression>>;
export type Checked<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

export interface Fields {
  /** Plain JSON Schema of the object, with none of our keywords but `aliases`. */
  readonly schema: JsonObject;
  readonly hidden: readonly string[];
  readonly sensitive: readonly string[];
  readonly grounded: readonly string[];
  /** Fields whose value is a path into `calls`, such as `calls[0].result.body`, which code follows. */
  readonly references: readonly string[];
  /** How to ask the requester for a value that they did not give. */
  readonly questions: Readonly<Record<string, string | undefined>>;
  /** Validates, and fills in defaults. It changes nothing that was given. */
  check(value: Json): Checked<JsonObject>;
}

export interface Planning {
  /** At least one. Without A/B variants it is named `default`. */
  readonly variants: readonly Variant[];
  readonly repairModel: string | undefined;
  readonly examples: readonly { readonly text: string; readonly actions: readonly Action[] }[];
  readonly checklist: readonly string[];
  readonly maxActions: number;
  /** With more intents than this, the matcher picks the ones that go into the prompt. */
  readonly shortlist: number | undefined;
  readonly cacheMs: number | undefined;
}

export interface Variant {
  readonly name: string;
  readonly weight: number;
  /** Plain text, never a template. */
  readonly prompt: string;
  readonly model: string;
}

export interface Allowance {
  readonly tokens?: number | undefined;
  readonly cost?: number | undefined;
}

export interface Budget {
  readonly perTask: Allowance | undefined;
  readonly perDay: Allowance | undefined;
}

export interface ReviewPolicy {
  /** Where a plan goes when no rule names a queue. */
  readonly queue: string;
  /** Holds the default queue, and every queue that a rule or an escalation names. */
  readonly queues: ReadonlyMap<string, ReviewQueue>;
  readonly allowRepeats: boolean;
  readonly riskyPhrases: readonly string[];
  readonly judge: { readonly model: string; readonly prompt: string } | undefined;
  /** The share of automatic commits that get a look after the fact. */
  readonly sample: number;
  readonly questionExpiresMs: number;
  /** Later tasks of a session pass one that waits for review. Always so in a chat. */
  readonly yieldsTurn: boolean;
}

export interface ReviewQueue {
  readonly expiresMs: number | undefined;
  /** Where an expired item goes. Without it, the item is rejected. */
  readonly escalateTo: string | undefined;
  readonly urgent: Expression | undefined;
}

export interface SessionPolicy {
  readonly variables: Fields;
  /** Makes the variables from those of an earlier version, which it sees as `session`. */
  readonly migrate: Expression | undefined;
  readonly historyTokens: number;
  readonly summaryModel: string | undefined;
  readonly expiresMs: number | undefined;
}

export interface Intent {
  readonly name: string;
  readonly description: string;
  readonly examples: readonly string[];
  readonly params: Fields;
  readonly confidence: { readonly approve: number; readonly confirm: number };
  readonly facts: readonly Fact[];
  readonly rules: readonly Rule[];
  readonly once: Expression | undefined;
  readonly limits: readonly Limit[];
  readonly steps: readonly (ToolStep | ModelStep)[];
  /** The session variables that it sets. */
  readonly set: Expressions;
  /** How the confirm lane puts this action to the requester. */
  readonly confirm: Template | undefined;
  readonly reply: Wording | undefined;
  /** Structured output. The reply, if there is one too, joins it as `reply`. */
  readonly output: Expressions | undefined;
  /** No review, facts, rules, steps or variables: only a reply by a model. */
  readonly direct: boolean;
}

export interface ToolUse {
  readonly tool: string;
  readonly args: Expressions;
}

/** `lookup` gives undefined for a miss, and ignores case, width and surrounding space. */
export type Fact =
  | (ToolUse & { readonly kind: "tool"; readonly id: string })
  | { readonly kind: "lookup"; readonly id: string; readonly key: Expression; lookup(key: Json): Json | undefined };

export interface Rule {
  readonly when: Expression;
  readonly then: Verdict;
  readonly reason: string | undefined;
  /** For the requester, when the rule rejects. */
  readonly message: string | undefined;
  readonly queue: string | undefined;
  readonly approvers: number | undefined;
}

export interface Limit {
  /** Limits of one name share their totals, across the workflow's intents and versions. */
  readonly name: string;
  readonly key: Expression | undefined;
  /** Without it, actions are counted. */
  readonly sum: Expression | undefined;
  readonly max: number;
  readonly per: "hour" | "day" | "week" | "month" | "year" | "ever";
  readonly then: "human" | "reject";
}

export interface ToolStep extends ToolUse {
  readonly kind: "tool";
  readonly id: string;
  /** Evaluated for each item, where there is an `each`. */
  readonly when: Expression | undefined;
  readonly each: Expression | undefined;
  /** Its arguments see this step's own result (with `each`, that item's) under the step's id. */
  readonly undo: ToolUse | undefined;
}

/** Its text is `steps.<id>`. */
export interface ModelStep {
  readonly kind: "model";
  readonly id: string;
  readonly when: Expression | undefined;
  readonly wording: Wording;
}

/** A template alone, a prompt alone, or a template that a model polishes as the prompt says. */
export interface Wording {
  readonly template: Template | undefined;
  /** Sees no hidden input. */
  readonly prompt: Template | undefined;
  readonly model: string;
  readonly sampling: { readonly temperature?: number; readonly topP?: number; readonly maxTokens?: number };
  readonly format: "text" | "markdown" | "html" | "json";
  readonly checks: Checks;
  /** How many times a text that fails its checks is asked for again. */
  readonly retries: number;
  readonly fallback: Template | undefined;
}

export interface Checks {
  /** Phrases are templates, so that a coupon code can come from the plan. */
  readonly required: readonly Template[];
  readonly banned: readonly string[];
  readonly patterns: readonly RegExp[];
  readonly minLength: number | undefined;
  readonly maxLength: number | undefined;
  readonly schema: ((value: Json) => Checked<Json>) | undefined;
  /** No number, id, date or link that the prompt's own text lacks. On by default where the prompt reads facts or steps. */
  readonly grounded: boolean;
}

/** Finds a stored version. */
export interface Workflows {
  get(version: string): Promise<Workflow>;
}
