import { messageOfError } from "@plancommit/task";
import type { Text, WordingDefinition } from "../definition/wording.ts";
import { compileSchema } from "../json-schema.ts";
import type { Path } from "../problem.ts";
import type { Checks, Wording } from "../workflow.ts";
import type { Compiler, Sight } from "./compiler.ts";

const FETCHED: readonly unknown[] = ["facts", "steps", "calls"];

export function compileWording(
  compiler: Compiler,
  given: string | WordingDefinition,
  path: Path,
  sight: Sight,
): Wording {
  const keys: WordingDefinition = typeof given === "string" ? { template: given } : given;
  const { format = "text", temperature, top_p: topP, max_tokens: maxTokens } = keys;
  const text = keys.file === undefined ? keys.template : { file: keys.file };
  if (text === undefined && keys.prompt === undefined) compiler.file.report(path, "Give a template, a prompt or both.");
  if (keys.file !== undefined && keys.template !== undefined)
    compiler.file.report(path, "Give a file or a template, not both.");

  // A model reads the prompt, the template that it polishes, and the phrases that it is told to include.
  const asked: Sight = keys.prompt === undefined ? sight : { ...sight, toModel: "always" };
  const piece = (source: Text | undefined, key: string, seen: Sight, as = format) =>
    source === undefined
      ? undefined
      : compiler.template(source, typeof given === "string" ? path : [...path, key], seen, as);
  const before = compiler.uses.length;
  const [template, prompt] = [
    piece(text, keys.file === undefined ? "template" : "file", asked),
    piece(keys.prompt, "prompt", asked, "text"),
  ];
  const summarises = compiler.uses
    .slice(before)
    .some(({ reads }) => reads.some(({ trail }) => FETCHED.includes(trail[0])));
  const checks = { ...keys.checks, grounded: keys.checks?.grounded ?? (summarises && prompt !== undefined) };
  return {
    template,
    prompt,
    model: keys.model ?? "default",
    sampling: {
      ...(temperature !== undefined && { temperature }),
      ...(topP !== undefined && { topP }),
      ...(maxTokens !== undefined && { maxTokens }),
    },
    format,
    checks: compileChecks(compiler, checks, [...path, "checks"], asked),
    retries: keys.retries ?? 2,
    fallback: piece(keys.fallback, "fallback", sight),
  };
}

function compileChecks(
  compiler: Compiler,
  { required = [], banned = [], patterns = [], schema, ...rest }: NonNullable<WordingDefinition["checks"]>,
  path: Path,
  sight: Sight,
): Checks {
  function attempt<T>(place: Path, make: () => T): T | undefined {
    try {
      return make();
    } catch (error) {
      compiler.file.report([...path, ...place], `${messageOfError(error)}.`);
      return undefined;
    }
  }
  return {
    required: required.map((phrase, index) => compiler.template(phrase, [...path, "required", index], sight)),
    banned,
    patterns: patterns.flatMap((pattern, index) => attempt(["patterns", index], () => new RegExp(pattern, "u")) ?? []),
    minLength: rest.min_length,
    maxLength: rest.max_length,
    schema: schema && attempt(["schema"], () => compileSchema(schema)),
    grounded: rest.grounded === true,
  };
}
