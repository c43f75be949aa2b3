import { Fault, type Json, type JsonObject } from "@plancommit/task";
import { compileToolExpression } from "@plancommit/workflow/operator/tools";

/** Bounded by the operator's file, which is where every source comes from. */
const compiled = new Map<string, (values: JsonObject) => Json>();

/** Throws the fault `expression_failed`. */
export function evaluate(source: string, values: JsonObject): Json {
  const expression = compiled.get(source) ?? compileToolExpression(source, ["result", "status", "args", "key"]);
  compiled.set(source, expression);
  return expression(values);
}

export function holds(source: string, values: JsonObject): boolean {
  const value = evaluate(source, values);
  if (typeof value === "boolean") return value;
  throw new Fault("expression_failed", `\`${source}\` gives neither true nor false.`);
}
