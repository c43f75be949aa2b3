import { Environment, ParseError } from "@marcbachmann/cel-js";
import { Fault, type Json, messageOfError } from "@plancommit/task";
import type { Analysis, Trail } from "../reads.ts";
import type { Scope } from "../workflow.ts";
import { compileNode } from "./closures.ts";
import { constantOf, findReads, trailOf } from "./find-reads.ts";
import { toJson } from "./values.ts";

export interface CompiledExpression extends Analysis {
  /** The part of the scope that it passes on, if it does no more than that. */
  readonly trail: Trail | undefined;
  /** Its value, if it is only a literal. */
  readonly constant: Json | undefined;
  evaluate(scope: Scope): Json;
}

const parser = new Environment({ enableOptionalTypes: true, limits: { maxAstNodes: 2000 } });
const MAY_MAKE_TIME = /\b(now|timestamp|duration)\b/;

export function compileExpression(source: string, zone: string): CompiledExpression {
  try {
    const { ast } = parser.parse(source);
    const mistakes: string[] = [];
    const code = compileNode(ast, { locals: [], mistakes });
    // Without a time in it, the result is JSON as it stands, and a large one need not be looked through.
    const makesTime = MAY_MAKE_TIME.test(source);
    const evaluate = (scope: Scope): Json => {
      const run = { scope, zone, locals: [], cost: 0 };
      try {
        return makesTime ? toJson(code(run), run) : (code(run) as Json);
      } catch (error) {
        throw new Fault("expression_failed", `Cannot evaluate \`${shorten(source)}\`: ${messageOfError(error)}.`);
      }
    };
    return {
      evaluate,
      trail: trailOf(ast),
      constant: constantOf(ast),
      reads: findReads(ast),
      mistakes: mistakes.map((message) => ({ message })),
    };
  } catch (error) {
    return {
      evaluate: () => null,
      trail: undefined,
      constant: undefined,
      reads: [],
      mistakes: [syntaxMistake(source, error)],
    };
  }
}

export function shorten(source: string): string {
  const line = source.replace(/\s+/g, " ").trim();
  return line.length > 120 ? `${line.slice(0, 119)}…` : line;
}

const HABITS = [
  [/\{\{/, " This is CEL, not a template: leave out the braces."],
  [/\s(and|or)\s|^not\s/i, " Write && for and, || for or, and ! for not."],
] as const;

function syntaxMistake(source: string, error: unknown): Analysis["mistakes"][number] {
  const [cause, offset] = error instanceof ParseError ? [error.summary, error.range?.start] : [messageOfError(error)];
  const advice = HABITS.find(([habit]) => habit.test(source))?.[1] ?? "";
  const line = source
    .slice(0, offset ?? 0)
    .trimEnd()
    .split("\n").length;
  return { message: `Invalid expression \`${shorten(source)}\`: ${cause}.${advice}`, line };
}
