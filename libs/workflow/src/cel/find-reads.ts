import type { ASTNode } from "@marcbachmann/cel-js";
import type { Json } from "@plancommit/task";
import { isScopeName, type Read, type Trail } from "../reads.ts";
import { isAccess, isOptional } from "./closures.ts";
import { macroOf } from "./macros.ts";

/** What each macro variable stands for, where that is a part of the scope. */
type Locals = ReadonlyMap<string, Trail | undefined>;

const COMPARISONS = new Set(["==", "!=", "<", "<=", ">", ">="]);

export function findReads(node: ASTNode, locals: Locals = new Map(), use: Omit<Read, "trail"> = {}): Read[] {
  const trail = trailOf(node, locals);
  if (trail)
    return [{ trail, guarded: isOptional(node), ...use }, ...selectors(node).flatMap((key) => findReads(key, locals))];
  const macro = macroOf(node);
  if (macro) {
    const subject = trailOf(macro.subject, locals);
    const inner = new Map(locals).set(
      macro.variable,
      subject && macro.name === "bind" ? subject : subject && [...subject, null],
    );
    return [...findReads(macro.subject, locals), ...macro.bodies.flatMap((body) => findReads(body, inner))];
  }
  const children = childrenOf(node);
  return children.flatMap((child, index) => findReads(child, locals, useBy(node, children[1 - index])));
}

/** The part of the scope that the node is, if it is nothing more than that. */
export function trailOf(node: ASTNode, locals: Locals = new Map()): Trail | undefined {
  if (node.op === "id")
    return locals.has(node.args) ? locals.get(node.args) : isScopeName(node.args) ? [node.args] : undefined;
  if (!isAccess(node)) return undefined;
  const [parent, selector] = node.args;
  const trail = trailOf(parent, locals);
  const key = typeof selector === "string" ? selector : constantOf(selector);
  return trail && [...trail, typeof key === "string" || typeof key === "number" ? key : null];
}

function useBy(parent: ASTNode, sibling: ASTNode | undefined): Omit<Read, "trail"> {
  if (parent.op === "call" && parent.args[0] === "has") return { guarded: true };
  const value = sibling && COMPARISONS.has(parent.op) ? constantOf(sibling) : undefined;
  return value === undefined ? {} : { against: { value, equality: parent.op === "==" || parent.op === "!=" } };
}

export function constantOf(node: ASTNode): Json | undefined {
  if (node.op !== "value" || typeof node.args === "object") return undefined;
  return typeof node.args === "bigint" ? Number(node.args) : node.args;
}

function selectors(node: ASTNode): ASTNode[] {
  if (!isAccess(node)) return [];
  const [parent, selector] = node.args;
  return [...selectors(parent), ...(typeof selector === "string" ? [] : [selector])];
}

function childrenOf(node: ASTNode): ASTNode[] {
  if (node.op === "value" || node.op === "id") return [];
  const parts: (ASTNode | string)[] = [node.args].flat(2);
  return parts.filter((part) => typeof part !== "string");
}
