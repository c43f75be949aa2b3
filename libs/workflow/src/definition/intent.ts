import { VERDICTS } from "@plancommit/task";
import { z } from "zod";
import { count, json, ParamField } from "./field.ts";
import { Reply, Text, WordingKeys } from "./wording.ts";

export const cel = z.union([z.string(), z.boolean(), z.number()], { error: "expected a CEL expression" });
export const share = z.number().min(0).max(1);
const expressions = z.record(z.string(), json);
const args = expressions.describe("Text is CEL, other scalars are constants, and maps and lists hold more of both.");
const id = z.string().describe("The name under which its result is read.");
const tool = z.string().describe("One of the operator's tools.");

export const Confidence = z
  .strictObject({
    approve: share.describe("From here up a plan may pass alone; 0.85 unless given."),
    confirm: share.describe("From here up the requester is asked, and below it a reviewer; 0.6 unless given."),
  })
  .partial();

const Fact = z.strictObject({
  id,
  tool: tool.optional(),
  args: args.optional(),
  lookup: z.string().optional().describe("One of the workflow's tables."),
  key: cel.optional().describe("What to look up."),
});

const Rule = z.strictObject({
  when: cel,
  then: z.enum(VERDICTS).describe("The strictest verdict of all that apply wins."),
  reason: z.string().optional().describe("For reviewers and the audit."),
  message: z.string().optional().describe("For the requester, when the rule rejects."),
  queue: z.string().optional().describe("Where the plan waits, when the verdict is human."),
  approvers: count.max(20).optional().describe("How many different reviewers must approve."),
});

const Limit = z.strictObject({
  name: z.string().optional().describe("Limits of one name share their totals; the intent's name unless given."),
  key: cel.optional().describe("Each value has a total of its own."),
  sum: cel.optional().describe("What an action adds. Without it, actions are counted."),
  max: z.number().nonnegative(),
  per: z.enum(["hour", "day", "week", "month", "year", "ever"]),
  then: z.enum(["human", "reject"]).default("human"),
});

const Step = z.strictObject({
  id,
  when: cel.optional().describe("The step is skipped unless this holds."),
  tool: tool.optional(),
  args: args.optional(),
  each: z
    .union([z.string(), z.array(json)])
    .optional()
    .describe("A list. The step runs once for each `item`."),
  undo: z.strictObject({ tool, args: args.optional() }).optional().describe("Runs if a later step fails."),
  ...WordingKeys.shape,
});

export const IntentDefinition = z.strictObject({
  description: z.string().optional().describe("When this intent applies. A model reads this."),
  examples: z.array(z.string()).default([]).describe("Requests that mean it. The built-in matcher learns from them."),
  params: z.record(z.string(), ParamField).default({}).describe("The values that a model fills in."),
  confidence: Confidence.optional(),
  facts: z.array(Fact).default([]).describe("Read-only lookups that are made before the verdict."),
  rules: z.array(Rule).default([]),
  once: z
    .union([z.string(), z.array(json)])
    .optional()
    .describe("A business key that only one task may commit."),
  limits: z.array(Limit).default([]).describe("Sums or counts across tasks."),
  steps: z.array(Step).default([]).describe("Tool calls and model-written texts, in order."),
  set: expressions.default({}).describe("The session's variables that it sets, as CEL."),
  confirm: Text.optional().describe("How to put this action to the requester, as a template."),
  reply: Reply.optional().describe("A template, a prompt, or both."),
  output: expressions.optional().describe("Structured output, as CEL."),
  direct: z.boolean().default(false).describe("Only a reply by a model: no review and no tools."),
});

export type IntentDefinition = z.infer<typeof IntentDefinition>;
export type StepDefinition = z.infer<typeof Step>;
export type FactDefinition = z.infer<typeof Fact>;
