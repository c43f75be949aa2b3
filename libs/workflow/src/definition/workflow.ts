import { z } from "zod";
import { duration } from "../duration.ts";
import { isTimeZone } from "../time-zone.ts";
import { count, InputField, json, VariableField } from "./field.ts";
import { Confidence, cel, IntentDefinition, share } from "./intent.ts";
import { Text, WordingKeys } from "./wording.ts";

const model = z.string().describe("One of the operator's models.");
const object = z.record(z.string(), json);

const Example = z.strictObject({
  text: z.string(),
  actions: z.array(z.strictObject({ intent: z.string(), params: object.default({}) })),
});

const Variant = z.strictObject({
  weight: z.number().nonnegative().default(1).describe("Its share of the traffic, against the other weights."),
  prompt: Text.optional(),
  model: model.optional(),
});

const Plan = z.strictObject({
  prompt: Text.default("").describe("Guidance for the model, as plain text."),
  model: model.default("default"),
  repair_model: model.optional().describe("The model that is asked again after a faulty reply."),
  examples: z.array(Example).default([]).describe("Worked examples for the prompt."),
  checklist: z.array(z.string()).default([]).describe("What the model is to check before it answers."),
  meta: z
    .strictObject({ author: z.string(), model: z.string(), note: z.string() })
    .partial()
    .optional()
    .describe("Notes that are kept with the version, and never sent."),
  variants: z.record(z.string(), Variant).default({}).describe("A/B variants of the prompt and model, by name."),
  max_actions: count.max(100).default(5),
  shortlist: count.optional().describe("With more intents than this, the matcher picks those for the prompt."),
  cache: duration.optional().describe("How long a plan is reused for the same request."),
});

const Allowance = z.strictObject({ tokens: count, cost: z.number().positive() }).partial();

const Queue = z.strictObject({
  expires: duration.optional().describe("After this long an item escalates, or is rejected."),
  escalate_to: z.string().optional(),
  urgent: cel.optional().describe("Items for which this holds come first."),
});

const Review = z.strictObject({
  queue: z.string().default("default").describe("Where a plan waits when no rule names a queue."),
  queues: z.record(z.string(), Queue).default({}),
  allow_repeats: z.boolean().default(false).describe("An irreversible intent may occur twice in a task unreviewed."),
  risky_phrases: z.array(z.string().min(1)).default([]).describe("A request with one of these goes to a person."),
  judge: z
    .strictObject({ model: model.default("default"), prompt: Text })
    .optional()
    .describe("A model that can only make a verdict stricter."),
  sample: share.default(0).describe("The share of automatic commits that get a look after the fact."),
  question_expires: duration.prefault("24h").describe("How long a question to the requester stays open."),
  let_pass: z.boolean().default(false).describe("Later tasks of a session pass one that waits for review."),
});

const Session = z.strictObject({
  variables: z.record(z.string(), VariableField).default({}).describe("What a session remembers. Each starts unset."),
  migrate: z
    .union([z.string(), object])
    .optional()
    .describe("Makes the variables from those of an earlier version, which it sees as `session`."),
  history_tokens: z.int().nonnegative().default(2000).describe("How much of the conversation goes into a prompt."),
  summary_model: model.optional().describe("The model that summarises older turns."),
  expires: duration.optional().describe("How long an idle session is kept."),
});

const Rounds = z.strictObject({
  max: count.max(1000).describe("Reaching this many goes to a person."),
  result_chars: count.default(4000).describe("A longer result is shortened for the prompt."),
});

export const WorkflowDefinition = z.strictObject({
  name: z.string().describe("What callers submit to."),
  description: z.string().optional(),
  mode: z.enum(["task", "chat"]).default("task").describe("In a chat, the next message answers a pending question."),
  unattended: z.boolean().default(false).describe("Nobody can answer a question, so a person reviews instead."),
  timezone: z
    .string()
    .refine(isTimeZone, "expected a time zone such as UTC or Europe/Paris")
    .default("UTC")
    .describe("For dates and for the periods of limits."),
  unknown_reply: z
    .string()
    .default("Sorry, I did not understand that. Could you say it another way?")
    .describe("What a chat answers to a message that matches no intent."),
  announce_output: z.boolean().default(false).describe("Public events carry the task's output."),
  input: z
    .record(z.string(), InputField)
    .default({ text: { type: "string" } })
    .describe("The fields that a caller sends; one named text unless given."),
  plan: Plan.prefault({}),
  confidence: Confidence.optional(),
  budget: z
    .strictObject({ per_task: Allowance, per_day: Allowance })
    .partial()
    .default({})
    .describe("Bounds on what models may use."),
  review: Review.prefault({}),
  rounds: Rounds.optional().describe("Lets the model plan again after it has seen results."),
  session: Session.prefault({}),
  tables: z.record(z.string(), object).default({}).describe("Maps from a meaning to a value that code owns."),
  direct: WordingKeys.optional().describe("In place of intents: a model answers every task, with no plan or tools."),
  intents: z.record(z.string(), IntentDefinition).default({}).describe("The closed list that a model chooses from."),
});

export type WorkflowDefinition = z.infer<typeof WorkflowDefinition>;
