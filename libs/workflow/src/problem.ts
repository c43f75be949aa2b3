import { distance } from "fastest-levenshtein";

export interface Problem {
  readonly severity: "error" | "warning";
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

/** The way from the top of a file to one of its values. */
export type Path = readonly (string | number)[];

/** One line each, in the form that editors and terminals link. */
export function formatProblems(problems: readonly Problem[]): string {
  return problems
    .map(({ file, line, column, severity, message }) => `${file}:${line}:${column}: ${severity}: ${message}`)
    .join("\n");
}

export function inFileOrder(problems: readonly Problem[]): Problem[] {
  return problems.toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
}

export function pathText(path: Path): string {
  return path.map((key, index) => (typeof key === "number" ? `[${key}]` : index === 0 ? key : `.${key}`)).join("");
}

export function startsWith(path: readonly unknown[], prefix: readonly unknown[]): boolean {
  return prefix.every((key, index) => path[index] === key);
}

/** The name that was probably meant, if one is close. */
export function nearest(word: string, names: readonly string[]): string | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[-_ ]/g, "");
  const [best] = names
    .map((name) => ({ name, edits: distance(plain(word), plain(name)) }))
    .sort((a, b) => a.edits - b.edits);
  return best && best.edits <= Math.max(2, word.length / 3) && best.edits < word.length ? best.name : undefined;
}

/** A sentence to follow "there is no such name". */
export function suggest(word: string, names: readonly string[]): string {
  const meant = nearest(word, names);
  if (meant !== undefined) return `Did you mean "${meant}"?`;
  if (names.length === 0) return "None is declared.";
  return `Choose from: ${names.slice(0, 20).join(", ")}${names.length > 20 ? ", …" : "."}`;
}
