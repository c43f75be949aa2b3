import type { Json } from "@plancommit/task";
import type { Scope } from "./workflow.ts";

export const SCOPE_NAMES = [
  "input",
  "params",
  "facts",
  "steps",
  "session",
  "plan",
  "caller",
  "now",
  "calls",
  "item",
] as const satisfies readonly (keyof Scope)[];

/** A key, an index, or null for one that is known only at run time. */
export type Trail = readonly (string | number | null)[];

/** One place where an expression or a template reads its scope. */
export interface Read {
  readonly trail: Trail;
  /** It asks whether the value is there, so absence is no error. */
  readonly guarded?: boolean;
  /** A constant that it is compared with, and whether for equality. */
  readonly against?: { readonly value: Json; readonly equality: boolean } | undefined;
  /** From 1, within a template. */
  readonly line?: number;
}

/** What compiling a piece of source found out, beside the compiled piece. */
export interface Analysis {
  readonly reads: readonly Read[];
  readonly mistakes: readonly { readonly message: string; readonly line?: number | undefined }[];
}

export function isScopeName(name: unknown): name is (typeof SCOPE_NAMES)[number] {
  return SCOPE_NAMES.some((known) => known === name);
}

export function trailText(trail: Trail): string {
  return trail.map((key, at) => (typeof key !== "string" ? `[${key ?? "…"}]` : at === 0 ? key : `.${key}`)).join("");
}
