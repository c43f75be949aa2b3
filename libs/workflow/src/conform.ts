import { z } from "zod";
import { nearest, type Path, pathText, suggest } from "./problem.ts";
import { keyText, type YamlFile } from "./yaml-file.ts";

type Issue = z.core.$ZodIssue;
type Holder = Record<string | number, unknown>;

const PASSES = 8;
const KEYS = "known keys: ";
const KINDS: Readonly<Record<string, { readonly words: string; readonly standIn: () => unknown }>> = {
  string: { words: "text", standIn: () => "" },
  number: { words: "a number", standIn: () => 1 },
  int: { words: "a whole number", standIn: () => 1 },
  boolean: { words: "true or false", standIn: () => false },
  array: { words: "a list", standIn: () => [] },
  object: { words: "a map", standIn: () => ({}) },
  record: { words: "a map", standIn: () => ({}) },
};

/**
 * Reads a file's data by a schema, and reports each misfit. A misfit is then patched over, so that the rest of the
 * file can still be checked: the result may be used for anything else only if the file has no errors.
 */
export function conform<T>(file: YamlFile, schema: z.ZodType<T>): T | undefined {
  if (file.data === undefined) return undefined;
  for (let pass = 0; pass < PASSES; pass++) {
    const result = schema.safeParse(file.data, { error: wordsFor });
    if (result.success) return result.data;
    const issues = result.error.issues.flatMap(narrowUnion);
    const unknownKeys = issues.filter((issue) => issue.code === "unrecognized_keys");
    // A misspelled key comes first, or it would also be reported as a missing one.
    for (const issue of unknownKeys) mendKeys(file, issue);
    if (unknownKeys.length === 0) for (const issue of issues) mendValue(file, issue);
  }
  return undefined;
}

/** The map or list that holds the value at a path. */
export function holderOf(data: unknown, path: Path): Holder | undefined {
  const holder = path.slice(0, -1).reduce((value, key) => (isHolder(value) ? value[key] : undefined), data);
  return isHolder(holder) ? holder : undefined;
}

/** Of a union's branches, only the one of the value's own kind has anything useful to say. */
export function narrowUnion(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const branch = issue.errors.find((all) => !all.some(({ code, path }) => code === "invalid_type" && !path.length));
  const issues = branch ?? issue.errors[0];
  if (!issues) return [issue];
  return issues.flatMap((inner) => narrowUnion({ ...inner, path: [...issue.path, ...inner.path] }));
}

export function pathOf(issue: Issue): Path {
  return issue.path.filter((key) => typeof key !== "symbol");
}

function mendKeys(file: YamlFile, issue: z.core.$ZodIssueUnrecognizedKeys): void {
  const known = issue.message.startsWith(KEYS) ? issue.message.slice(KEYS.length).split(" ") : [];
  for (const key of issue.keys) {
    const path = [...pathOf(issue), key];
    const holder = holderOf(file.data, path) ?? {};
    const unused = known.filter((name) => !Object.hasOwn(holder, name));
    file.report(path, `Unknown key "${keyText(key)}". ${unused.length > 0 ? suggest(key, unused) : "Remove it."}`);
    const meant = nearest(key, unused);
    if (meant !== undefined) {
      holder[meant] = holder[key];
      file.respell([...pathOf(issue), meant], key);
    }
    delete holder[key];
  }
}

function mendValue(file: YamlFile, issue: Issue): void {
  const path = pathOf(issue);
  const [holder, key] = [holderOf(file.data, path), path.at(-1)];
  const value = key === undefined ? file.data : holder?.[key];
  const standIn = standInFor(issue, value);
  // A section whose entries are all commented out.
  const empty = value === null && typeof key === "string" && typeof standIn === "object";
  if (!empty) {
    const missing = value === undefined && issue.code !== "custom";
    file.report(path, missing ? `"${pathText(path.slice(-1))}" is required.` : sentence(issue.message));
    file.mute(path);
  }
  if (!holder || key === undefined) return;
  if (standIn !== undefined) holder[key] = standIn;
  else delete holder[key];
}

function standInFor(issue: Issue, value: unknown): unknown {
  if (issue.code === "invalid_value") {
    return value === undefined ? issue.values.at(-1) : nearest(String(value), issue.values.map(String));
  }
  return issue.code === "invalid_type" ? KINDS[issue.expected]?.standIn() : undefined;
}

function wordsFor(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    // The finished issue no longer knows its schema, so the keys travel in its message.
    case "unrecognized_keys":
      return issue.inst instanceof z.ZodObject ? KEYS + Object.keys(issue.inst.shape).join(" ") : undefined;
    case "invalid_value":
      return `expected one of: ${issue.values.join(", ")}`;
    case "invalid_type":
      return `expected ${KINDS[issue.expected]?.words ?? issue.expected}`;
    case "invalid_union":
      return Array.isArray(issue.options) ? `expected one of: ${issue.options.join(", ")}` : undefined;
    case "invalid_key":
      return issue.issues[0]?.message;
    default:
      return undefined;
  }
}

function sentence(words: string): string {
  return words.replace(/^expected/, "Expected").replace(/(?<![.?])$/, ".");
}

function isHolder(value: unknown): value is Holder {
  return typeof value === "object" && value !== null;
}
