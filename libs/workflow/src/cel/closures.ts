import type { ASTNode } from "@marcbachmann/cel-js";
import { messageOfError } from "@plancommit/task";
import { RE2JS } from "re2js";
import { adjust, parseNumber } from "../numbers.ts";
import { nearest, suggest } from "../problem.ts";
import { isScopeName, SCOPE_NAMES } from "../reads.ts";
import { FUNCTIONS } from "./functions.ts";
import { compileMacro, decide, MACRO_NAMES, macroOf } from "./macros.ts";
import { OPERATORS } from "./operators.ts";
import { TIME_FUNCTIONS } from "./time.ts";
import {
  article,
  asBoolean,
  asIndex,
  asKey,
  asNumber,
  asString,
  type Code,
  isList,
  isMap,
  spend,
  type Value,
  weightOf,
} from "./values.ts";

interface Context {
  readonly locals: readonly string[];
  readonly mistakes: string[];
}

type Access = Extract<ASTNode, { op: "." | ".?" | "[]" | "[?]" }>;

const BUILTINS = new Map(Object.entries({ ...FUNCTIONS, ...TIME_FUNCTIONS }));
const CALL_COST = 20;

/**
 * Turns a parsed expression into nested closures. The parser's own evaluator keeps ints and doubles apart and
 * rounds in binary, neither of which suits amounts that arrive as JSON.
 */
export function compileNode(node: ASTNode, context: Context): Code {
  const compile = (child: ASTNode) => compileNode(child, context);
  switch (node.op) {
    case "value":
      return literal(node, context);
    case "id":
      return variable(node.args, context);
    case ".":
    case ".?":
    case "[]":
    case "[?]":
      return access(node, context);
    case "call":
      return call(node.args[0], node.args[1], context);
    case "rcall":
      return macro(node, context) ?? call(node.args[0], [node.args[1], ...node.args[2]], context);
    case "list": {
      const items = node.args.map(compile);
      return (run) => items.map((item) => item(run));
    }
    case "map": {
      const entries = node.args.map(([key, value]) => [compile(key), compile(value)] as const);
      return (run) => Object.fromEntries(entries.map(([key, value]) => [asKey(key(run)), value(run)]));
    }
    case "?:": {
      const [test, yes, no] = [compile(node.args[0]), compile(node.args[1]), compile(node.args[2])];
      return (run) => (asBoolean(test(run)) ? yes(run) : no(run));
    }
    case "||":
    case "&&": {
      const operands = node.args.map(compile);
      return (run) => decide(node.op === "||", operands, (operand) => operand(run), run);
    }
    case "!_":
    case "-_": {
      const operand = compile(node.args);
      return node.op === "!_" ? (run) => !asBoolean(operand(run)) : (run) => adjust(asNumber(operand(run)), "neg");
    }
    default: {
      const [operator, left, right] = [OPERATORS[node.op], compile(node.args[0]), compile(node.args[1])];
      return (run) => operator(left(run), right(run), run);
    }
  }
}

export function isAccess(node: ASTNode): node is Access {
  return node.op === "." || node.op === ".?" || node.op === "[]" || node.op === "[?]";
}

/** After one `.?`, the rest of the chain is optional too. */
export function isOptional(node: ASTNode): boolean {
  return isAccess(node) && (node.op.includes("?") || isOptional(node.args[0]));
}

function literal(node: Extract<ASTNode, { op: "value" }>, context: Context): Code {
  const { args: given } = node;
  if (given === null || typeof given === "string" || typeof given === "boolean") return () => given;
  if (given instanceof Uint8Array) return mistake("Bytes are not supported.", context);
  // The parser has rounded a decimal to a double by now, so its digits come from the source.
  const value = parseNumber(typeof given === "number" ? textOf(node).replace(/^\./, "0.") : String(given));
  return () => value;
}

function variable(name: string, context: Context): Code {
  const slot = context.locals.lastIndexOf(name);
  if (slot >= 0) return (run) => run.locals[slot] ?? null;
  if (isScopeName(name)) return (run) => run.scope[name] ?? null;
  const meant = nearest(name, [...context.locals, ...SCOPE_NAMES]);
  const advice = meant ? `Did you mean "${meant}"?` : `For a field, write params.${name}; for text, '"${name}"'.`;
  return mistake(`Unknown name "${name}". ${advice}`, context);
}

function access(node: Access, context: Context): Code {
  const [parent, selector] = node.args;
  const holder = compileNode(parent, context);
  const key = typeof selector === "string" ? () => selector : compileNode(selector, context);
  const optional = isOptional(node);
  return (run) => {
    const from = holder(run);
    const value = member(from, key(run));
    if (value !== undefined || optional) return value ?? null;
    throw new Error(
      isMap(from) || isList(from) ? `${textOf(node)} is missing` : `${textOf(parent)} is ${article(from)}`,
    );
  };
}

/** Own entries only, so that nothing reaches a prototype. */
function member(from: Value, key: Value): Value | undefined {
  if (isList(from)) return from[asIndex(key)];
  const name = typeof key === "string" ? key : asKey(key);
  return isMap(from) && Object.hasOwn(from, name) ? from[name] : undefined;
}

function macro(node: ASTNode, context: Context): Code | undefined {
  const found = macroOf(node);
  if (!found) return undefined;
  const inner = { ...context, locals: [...context.locals, found.variable] };
  const subject = compileNode(found.subject, context);
  const bodies = found.bodies.map((body) => compileNode(body, inner));
  return compileMacro(found, context.locals.length, subject, bodies);
}

function call(name: string, nodes: readonly ASTNode[], context: Context): Code {
  if (name === "has") return has(nodes, context);
  if (name === "matches") return matches(nodes, context);
  if (MACRO_NAMES.includes(name)) return mistake(`Write it as list.${name}(x, expression).`, context);
  const args = nodes.map((node) => compileNode(node, context));
  const builtin = BUILTINS.get(name);
  if (!builtin) {
    const names = [...BUILTINS.keys(), ...MACRO_NAMES, "has", "matches"];
    return mistake(`Unknown function "${name}". ${suggest(name, names)}`, context);
  }
  const [least, most, apply] = builtin;
  if (args.length < least || args.length > most) return mistake(`Wrong number of arguments for ${name}().`, context);
  return (run) => {
    const values = args.map((arg) => arg(run));
    // A list knows its size.
    const free = name === "size" && isList(values[0] ?? null);
    spend(run, free ? 1 : values.reduce<number>((sum, value) => sum + weightOf(value), CALL_COST));
    const result = apply(values, run);
    spend(run, weightOf(result));
    return result;
  };
}

function has([field, ...rest]: readonly ASTNode[], context: Context): Code {
  if (field?.op !== "." || rest.length > 0) return mistake("has() takes one field, as in has(params.note).", context);
  const [holder, key] = [compileNode(field.args[0], context), field.args[1]];
  return (run) => member(holder(run), key) !== undefined;
}

/** RE2 takes time in step with the text. The pattern is the author's own, never a user's value. */
function matches([subject, pattern, ...rest]: readonly ASTNode[], context: Context): Code {
  if (!subject || pattern?.op !== "value" || typeof pattern.args !== "string" || rest.length > 0) {
    return mistake('Write it as text.matches("pattern"), with the pattern in quotes.', context);
  }
  const text = compileNode(subject, context);
  try {
    const regex = RE2JS.compile(pattern.args);
    return (run) => {
      const value = asString(text(run));
      spend(run, CALL_COST + 4 * value.length);
      return regex.matcher(value).find();
    };
  } catch (error) {
    return mistake(`Invalid pattern: ${messageOfError(error)}.`, context);
  }
}

function mistake(message: string, context: Context): Code {
  context.mistakes.push(message);
  return () => null;
}

function textOf({ input, start, end }: ASTNode): string {
  return input.slice(start, end);
}
