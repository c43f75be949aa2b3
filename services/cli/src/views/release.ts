import type { SourceProblem } from "@plancommit/api/problem";
import type { Release } from "@plancommit/api/workflow";
import { note, print, styled } from "../terminal.ts";

const SIGNS = { added: styled("green", "+"), removed: styled("red", "-"), retyped: "~", changed: "~" } as const;

export function printRelease({ workflow, version, previous, unchanged, changes, breaks_input }: Release): void {
  const state = unchanged ? "unchanged" : previous ? `replaces ${previous}` : "new";
  print(styled("bold", workflow), ` ${version} `, styled("dim", `(${state})`));
  for (const { kind, path, detail } of changes) print("  ", SIGNS[kind], ` ${path} `, styled("dim", detail));
  for (const why of breaks_input) print("  ", styled("yellow", `! ${why}`));
}

/** In the form that editors and terminals link. */
export function printProblems(problems: readonly SourceProblem[]): void {
  for (const { file, line, column, severity, message } of problems) {
    note(`${file}:${line}:${column}: `, styled(severity === "error" ? "red" : "yellow", severity), `: ${message}`);
  }
}
