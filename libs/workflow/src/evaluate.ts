import { type Cause, Fault, type Json, type JsonObject } from "@plancommit/task";
import type { Expression, Expressions, Scope, Template } from "./workflow.ts";

export function evaluateAll(expressions: Expressions, scope: Scope): JsonObject {
  const values: Record<string, Json> = {};
  for (const [name, expression] of Object.entries(expressions)) values[name] = expression.evaluate(scope);
  return values;
}

/** Only true and false will do: a condition that gives anything else has a mistake in it. */
export function holds(condition: Expression, scope: Scope): boolean {
  const value = condition.evaluate(scope);
  if (typeof value === "boolean") return value;
  throw new Fault("expression_failed", `\`${condition.source}\` gives neither true nor false.`);
}

/** The cause, if an expression or a template met data that it cannot handle. Any other error is thrown on. */
export function causeOf(error: unknown): Cause {
  if (error instanceof Fault && (error.code === "expression_failed" || error.code === "template_failed")) {
    return { code: error.code, reason: error.message };
  }
  throw error;
}

/** It errs towards yes, which only makes a reviewer see an expression in place of its value. */
export function readsSession({ source }: Expression | Template): boolean {
  return /\bsession\b/.test(source);
}
