import type { Json } from "@plancommit/task";
import type { FactDefinition, IntentDefinition, StepDefinition } from "../definition/intent.ts";
import { WordingKeys } from "../definition/wording.ts";
import { isNumeric, numberText } from "../numbers.ts";
import { type Path, suggest } from "../problem.ts";
import type { Fact, Intent, ModelStep, ToolStep } from "../workflow.ts";
import type { Compiler, Sight } from "./compiler.ts";
import { compileFields } from "./fields.ts";
import { compileWording } from "./wording.ts";

const TOOL_KEYS = ["tool", "args", "each", "undo"];

export function compileIntent(compiler: Compiler, name: string, given: IntentDefinition): Intent {
  const at = (...keys: Path): Path => ["intents", name, ...keys];
  const [factIds, stepIds] = [given.facts.map(({ id }) => id), given.steps.map(({ id }) => id)];
  const sight = (steps: readonly string[], facts = factIds): Sight => ({ intent: name, facts, steps });
  const steps = given.steps.map((step, n) => compileStep(compiler, step, at("steps", n), sight(stepIds.slice(0, n))));
  const [inReview, atEnd] = [sight(draftsOf(steps)), sight(stepIds)];
  const inHistory = compiler.definition.mode === "chat" ? "history" : undefined;
  const beforeVerdict = (value: Json | undefined, ...keys: Path) =>
    value === undefined ? undefined : compiler.expression(value, at(...keys), inReview);
  return {
    name,
    description: given.description ?? name.replace(/[-_]/g, " "),
    examples: given.examples,
    params: compileFields(given.params),
    confidence: thresholds({ ...compiler.definition.confidence, ...given.confidence }),
    facts: given.facts.map((fact, n) => compileFact(compiler, fact, at("facts", n), sight([], factIds.slice(0, n)))),
    rules: given.rules.map(({ when, then, reason, message, queue, approvers }, n) => {
      return {
        when: compiler.expression(when, at("rules", n, "when"), inReview),
        then,
        reason,
        message,
        queue,
        approvers,
      };
    }),
    once: beforeVerdict(given.once, "once"),
    limits: given.limits.map((limit, n) => ({
      ...limit,
      name: limit.name ?? name,
      key: beforeVerdict(limit.key, "limits", n, "key"),
      sum: beforeVerdict(limit.sum, "limits", n, "sum"),
    })),
    steps,
    set: compiler.expressions(given.set, at("set"), { ...atEnd, toModel: "always" }),
    confirm:
      given.confirm === undefined
        ? undefined
        : compiler.template(given.confirm, at("confirm"), { ...inReview, toModel: "history" }),
    reply:
      given.reply === undefined
        ? undefined
        : compileWording(compiler, given.reply, at("reply"), { ...atEnd, toModel: inHistory }),
    output: given.output && compiler.expressions(given.output, at("output"), { ...atEnd, toModel: inHistory }),
    direct: given.direct,
  };
}

/** The form in which a table's keys are compared. */
export function tableKey(key: string): string {
  return key.normalize("NFKC").trim().toLowerCase();
}

function thresholds({ approve = 0.85, confirm = 0.6 }: NonNullable<IntentDefinition["confidence"]>) {
  return { approve, confirm: Math.min(confirm, approve) };
}

/** The model steps that need no tool's result, and so can be written before the verdict. */
function draftsOf(steps: readonly (ToolStep | ModelStep)[]): string[] {
  const drafts: string[] = [];
  for (const step of steps.filter((each) => each.kind === "model")) {
    const { template, prompt, fallback, checks } = step.wording;
    const needs = [step.when, template, prompt, fallback, ...checks.required].flatMap((reader) => reader?.steps ?? []);
    if (needs.every((id) => drafts.includes(id))) drafts.push(step.id);
  }
  return drafts;
}

function compileFact(
  compiler: Compiler,
  { id, tool, args, lookup, key }: FactDefinition,
  path: Path,
  sight: Sight,
): Fact {
  const { file, definition } = compiler;
  const fits = lookup === undefined ? tool !== undefined && key === undefined : key !== undefined && !tool && !args;
  if (!fits) file.report(path, "A fact has either a tool with its args, or a lookup with its key.");
  if (lookup === undefined)
    return { kind: "tool", id, tool: tool ?? "", args: compiler.expressions(args, [...path, "args"], sight) };

  const tables = Object.keys(definition.tables);
  if (!tables.includes(lookup))
    file.report([...path, "lookup"], `Unknown table "${lookup}". ${suggest(lookup, tables)}`);
  const table = new Map(
    Object.entries(definition.tables[lookup] ?? {}).map(([name, value]) => [tableKey(name), value]),
  );
  return {
    kind: "lookup",
    id,
    key: compiler.expression(key ?? null, [...path, "key"], sight),
    lookup(wanted) {
      if (isNumeric(wanted)) return table.get(numberText(wanted));
      return typeof wanted === "object" ? undefined : table.get(tableKey(String(wanted)));
    },
  };
}

function compileStep(compiler: Compiler, step: StepDefinition, path: Path, before: Sight): ToolStep | ModelStep {
  const { id, tool, undo } = step;
  const sight = step.each === undefined ? before : { ...before, itemOf: id };
  const when = step.when === undefined ? undefined : compiler.expression(step.when, [...path, "when"], sight);
  if (tool === undefined && (step.prompt !== undefined || step.template !== undefined)) {
    refuseKeys(compiler, step, path, TOOL_KEYS, "a step that calls a tool");
    return { kind: "model", id, when, wording: compileWording(compiler, step, path, sight) };
  }
  if (tool === undefined) compiler.file.report(path, "A step needs a tool or a prompt.");
  refuseKeys(compiler, step, path, Object.keys(WordingKeys.shape), "a step that a model writes");
  const undoing = { ...sight, steps: [...sight.steps, id], undoes: id };
  return {
    kind: "tool",
    id,
    when,
    tool: tool ?? "",
    args: compiler.expressions(step.args, [...path, "args"], sight),
    each: step.each === undefined ? undefined : compiler.expression(step.each, [...path, "each"], before),
    undo: undo && { tool: undo.tool, args: compiler.expressions(undo.args, [...path, "undo", "args"], undoing) },
  };
}

function refuseKeys(
  { file }: Compiler,
  step: StepDefinition,
  path: Path,
  keys: readonly string[],
  owner: string,
): void {
  for (const key of keys) if (key in step) file.report([...path, key], `"${key}" belongs to ${owner}.`);
}
