import { conform } from "../conform.ts";
import { IntentDefinition } from "../definition/intent.ts";
import type { WordingDefinition } from "../definition/wording.ts";
import { WorkflowDefinition } from "../definition/workflow.ts";
import { versionOf, type WorkflowSource } from "../source.ts";
import type { Intent, Planning, ReviewPolicy, ReviewQueue, SessionPolicy, Workflow } from "../workflow.ts";
import { readYaml, type YamlFile } from "../yaml-file.ts";
import { type Compiler, createCompiler } from "./compiler.ts";
import { compileFields } from "./fields.ts";
import { compileIntent } from "./intent.ts";
import { compileWording } from "./wording.ts";

/** A workflow as far as it could be compiled. It may run only if its file has no problems. */
export interface Draft extends Compiler {
  readonly workflow: Workflow;
}

export function draftWorkflow(source: WorkflowSource): { readonly file: YamlFile; readonly draft: Draft | undefined } {
  const file = readYaml(source.file, source.text);
  const definition = conform(file, WorkflowDefinition);
  if (!definition) return { file, draft: undefined };
  const compiler = createCompiler(source, file, definition);
  return { file, draft: { ...compiler, workflow: assemble(compiler, versionOf(source)) } };
}

function assemble(compiler: Compiler, version: string): Workflow {
  const { definition } = compiler;
  const { name, description, mode, unattended, timezone, budget, rounds, direct } = definition;
  const directIntent = direct && compileDirect(compiler, direct);
  const intents = Object.entries(definition.intents).map(([key, intent]) => compileIntent(compiler, key, intent));
  return {
    name,
    version,
    description,
    mode,
    unattended,
    timezone,
    unknownReply: definition.unknown_reply,
    announceOutput: definition.announce_output,
    input: compileFields(definition.input),
    planning: compilePlanning(compiler),
    budget: { perTask: budget.per_task, perDay: budget.per_day },
    review: compileReview(compiler),
    rounds: rounds && { max: rounds.max, resultChars: rounds.result_chars },
    session: compileSession(compiler),
    intents: new Map((directIntent ? [directIntent] : intents).map((intent) => [intent.name, intent])),
    directIntent,
  };
}

function compileDirect(compiler: Compiler, wording: WordingDefinition): Intent {
  const intent = compileIntent(compiler, "direct", IntentDefinition.parse({ direct: true }));
  return {
    ...intent,
    reply: compileWording(compiler, wording, ["direct"], { intent: "direct", facts: [], steps: [] }),
  };
}

function compilePlanning({ definition: { plan }, text }: Compiler): Planning {
  const prompt = text(plan.prompt, ["plan", "prompt"]);
  const variants = Object.entries(plan.variants).map(([name, variant]) => ({
    name,
    weight: variant.weight,
    prompt: variant.prompt === undefined ? prompt : text(variant.prompt, ["plan", "variants", name, "prompt"]),
    model: variant.model ?? plan.model,
  }));
  return {
    variants: variants.length > 0 ? variants : [{ name: "default", weight: 1, prompt, model: plan.model }],
    repairModel: plan.repair_model,
    examples: plan.examples,
    checklist: plan.checklist,
    maxActions: plan.max_actions,
    shortlist: plan.shortlist,
    cacheMs: plan.cache,
  };
}

function compileReview(compiler: Compiler): ReviewPolicy {
  const { review, mode } = compiler.definition;
  const { judge } = review;
  return {
    queue: review.queue,
    queues: compileQueues(compiler),
    allowRepeats: review.allow_repeats,
    riskyPhrases: review.risky_phrases,
    judge: judge && { model: judge.model, prompt: compiler.text(judge.prompt, ["review", "judge", "prompt"]) },
    sample: review.sample,
    questionExpiresMs: review.question_expires,
    yieldsTurn: review.let_pass || mode === "chat",
  };
}

function compileQueues({ definition: { review, intents }, expression }: Compiler): Map<string, ReviewQueue> {
  const declared = new Map(Object.entries(review.queues));
  const names = [
    review.queue,
    ...declared.keys(),
    ...[...declared.values()].flatMap((queue) => queue.escalate_to ?? []),
    ...Object.values(intents).flatMap(({ rules }) => rules.flatMap((rule) => rule.queue ?? [])),
  ];
  const facts = Object.values(intents).flatMap((intent) => intent.facts.map(({ id }) => id));
  const compileQueue = (name: string): ReviewQueue => {
    const { expires, escalate_to: escalateTo, urgent } = declared.get(name) ?? {};
    const path = ["review", "queues", name, "urgent"];
    return {
      expiresMs: expires,
      escalateTo,
      urgent: urgent === undefined ? undefined : expression(urgent, path, { facts, steps: [] }),
    };
  };
  return new Map([...new Set(names)].map((name) => [name, compileQueue(name)]));
}

function compileSession({ definition: { session }, expression }: Compiler): SessionPolicy {
  const sight = { migrating: true, facts: [], steps: [] };
  return {
    variables: compileFields(session.variables, { allOptional: true }),
    migrate: session.migrate === undefined ? undefined : expression(session.migrate, ["session", "migrate"], sight),
    historyTokens: session.history_tokens,
    summaryModel: session.summary_model,
    expiresMs: session.expires,
  };
}
