import type { ASTNode } from "@marcbachmann/cel-js";
import { asBoolean, asList, type Code, isMap, keysOf, type Run, spend, type Value } from "./values.ts";

/** `list.map(x, …)` and its kin, or `cel.bind(x, value, …)`: a call that names a variable for its bodies. */
export interface Macro {
  readonly name: string;
  readonly variable: string;
  readonly subject: ASTNode;
  readonly bodies: readonly ASTNode[];
}

type Body = (item: Value) => Value;
type Loop = (items: readonly Value[], bodies: readonly [Body, Body], run: Run) => Value;

const ERROR_COST = 1000;

const LOOPS: Readonly<Record<string, Loop>> = {
  all: (items, [test], run) => decide(false, items, test, run),
  exists: (items, [test], run) => decide(true, items, test, run),
  exists_one: (items, [test]) => items.filter((item) => asBoolean(test(item))).length === 1,
  filter: (items, [test]) => items.filter((item) => asBoolean(test(item))),
  map: (items, [first, last]) => (first === last ? items : items.filter((item) => asBoolean(first(item)))).map(last),
};

export const MACRO_NAMES = Object.keys(LOOPS);

export function macroOf(node: ASTNode): Macro | undefined {
  if (node.op !== "rcall") return undefined;
  const [name, receiver, [variable, first, ...rest]] = node.args;
  if (variable?.op !== "id" || !first) return undefined;
  if (name === "bind" && rest.length === 1) return { name, variable: variable.args, subject: first, bodies: rest };
  if (!Object.hasOwn(LOOPS, name) || rest.length > (name === "map" ? 1 : 0)) return undefined;
  return { name, variable: variable.args, subject: receiver, bodies: [first, ...rest] };
}

/** `slot` is the variable's place among the locals. */
export function compileMacro(macro: Macro, slot: number, subject: Code, codes: readonly Code[]): Code {
  const loop = LOOPS[macro.name];
  // The length of a body's source stands in for the number of its operations.
  const cost = macro.bodies.reduce((sum, { start, end }) => sum + (end - start) / 4, 4);
  return (run) => {
    const [first = () => null, last = first] = codes.map((code): Body => {
      return (item) => {
        spend(run, cost);
        run.locals[slot] = item;
        return code(run);
      };
    });
    const value = subject(run);
    return loop ? loop(isMap(value) ? keysOf(value, run) : asList(value), [first, last], run) : first(value);
  };
}

/** CEL's logic: one deciding operand settles the result, whatever errors the others have. */
export function decide<T>(deciding: boolean, operands: readonly T[], test: (operand: T) => Value, run: Run): boolean {
  let failure: unknown;
  for (const operand of operands) {
    try {
      if (asBoolean(test(operand)) === deciding) return deciding;
    } catch (error) {
      spend(run, ERROR_COST);
      failure ??= error;
    }
  }
  if (failure) throw failure;
  return !deciding;
}
