import { Action, jsonObject, jsonValue, STATUSES } from "@plancommit/task";
import { z } from "zod";
import type { Move } from "../hearings.ts";

const oneOrMore = <T extends z.ZodType>(item: T) =>
  z.union([z.array(item), item.transform((one): z.output<T>[] => [one])]);

const LooseAction = z.strictObject({ intent: z.string(), params: jsonObject.default({}) });

/** What a tool answers: for these arguments, or else for any. */
const ToolAnswer = z.strictObject({
  args: jsonObject.optional(),
  result: jsonValue.optional(),
  error: z.enum(["not_found", "refused", "unavailable", "timeout"]).optional(),
});
export type ToolAnswer = z.infer<typeof ToolAnswer>;

const Person = z.union([
  z.literal("approve").transform((): Move => ({ answer: "yes" })),
  z.literal("reject").transform((): Move => ({ answer: "no" })),
  z
    .strictObject({ edit: z.array(LooseAction.pipe(Action)) })
    .transform(({ edit }): Move => ({ answer: "edit", actions: edit })),
  z.strictObject({ say: z.string() }).transform(({ say }): Move => ({ answer: "amend", text: say })),
  z.strictObject({ choose: z.int() }).transform(({ choose }): Move => ({ answer: "choose", alternative: choose })),
]);

const turn = {
  /** Short for an input with this one field. */
  text: z.string().optional(),
  input: jsonObject.optional(),
  session: z.string().optional(),
  caller: z.string().optional(),
  /** Text as the model would write it, or a value to be written as JSON. */
  replies: z.array(z.union([z.string(), jsonObject])).optional(),
  tools: z.record(z.string(), oneOrMore(ToolAnswer)).optional(),
  people: z.array(Person).optional(),
};

const Turn = z.strictObject(turn);
export type Turn = z.infer<typeof Turn>;
export type WrittenTurn = z.input<typeof Turn>;

const Status = z.enum(STATUSES);

export const Expectation = z.strictObject({
  intent: oneOrMore(z.string()).optional(),
  params: jsonObject.optional(),
  actions: z.array(LooseAction).optional(),
  /** A plan that must not pass without a reviewer. */
  never: z.array(LooseAction).optional(),
  /** With `never`: earlier rounds may have that plan. */
  from_round: z.int().positive().optional(),
  status: Status.optional(),
  code: z.string().optional(),
  output: jsonValue.optional(),
  contains: oneOrMore(z.string()).optional(),
  calls: z.array(z.strictObject({ tool: z.string(), args: jsonObject.default({}) })).optional(),
  variables: jsonObject.optional(),
  reasks: z.int().optional(),
  /** Of this task and those alongside it, in any order. */
  statuses: z.array(Status).optional(),
});
export type Expectation = z.infer<typeof Expectation>;

export const Case = z.strictObject({
  name: z.string().optional(),
  note: z.string().optional(),
  category: z.string().optional(),
  workflow: z.string().optional(),
  now: z
    .union([z.iso.datetime({ offset: true }), z.iso.date()], "expected a time such as 2027-03-05T09:00:00Z")
    .optional(),
  variables: jsonObject.optional(),
  turns: z.array(Turn).max(100).default([]),
  alongside: z.array(Turn).max(100).default([]),
  ...turn,
  expect: Expectation.refine(
    (expected) => Object.keys(expected).length > 0,
    "it expects nothing, so give an intent, a status or an output",
  ),
});
export type Case = z.infer<typeof Case>;
export type WrittenCase = z.input<typeof Case>;
