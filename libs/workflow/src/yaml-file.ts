import { messageOfError, numberFrom } from "@plancommit/task";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { type Path, type Problem, pathText, startsWith } from "./problem.ts";

type Add = (offset: number, message: string) => void;

const MAX_SYNTAX_ERRORS = 50;
/** The parser's own errors for these point elsewhere, and do not name them. */
const PASTING_TRACES = [
  [/^```/m, "This is a Markdown fence. Remove it, and the one that closes it."],
  [/^ *(?:[\w.-]+:)?\u00a0/m, "This line has a no-break space. Type a plain one."],
  [/^ *\t/m, "This line has a tab. Indent with spaces."],
] as const;
const QUOTE_HINT = 'Indent with spaces, and quote a value that holds ": " or "${" or starts with one of { [ ! * &.';

/** A YAML file, with the problems found in it so far. */
export interface YamlFile {
  /** Undefined if its syntax is broken. */
  readonly data: unknown;
  readonly problems: Problem[];
  /** `line` counts from 1 within the text at that path. */
  report(path: Path, message: string, options?: { severity?: Problem["severity"]; line?: number | undefined }): void;
  /** Drops further reports at and under a path, which would only follow from one already made. */
  mute(path: Path): void;
  /** Says that the key at this path is spelled another way in the file. */
  respell(path: Path, written: string): void;
}

export function readYaml(file: string, text: string): YamlFile {
  const lineCounter = new LineCounter();
  // Pretty errors would quote the line, which may hold a secret.
  const options = { lineCounter, prettyErrors: false, stringKeys: true, merge: true };
  const plain = plainText(text);
  const document = parseDocument(plain, options);
  const problems: Problem[] = [];
  const muted: Path[] = [];
  const spellings = new Map<string, string>();

  function add(offset: number, message: string, severity: Problem["severity"] = "error", below = 0): void {
    const { line, col } = lineCounter.linePos(offset);
    problems.push({ severity, file, line: line + below, column: below === 0 ? col : 1, message });
  }

  return {
    data: dataOf(document, plain, add),
    problems,
    mute: (path) => void muted.push(path),
    respell: (path, written) => void spellings.set(pathText(path), written),
    report(path, message, { severity, line = 1 } = {}) {
      if (muted.some((prefix) => startsWith(path, prefix))) return;
      const written = path.map((key, index) => spellings.get(pathText(path.slice(0, index + 1))) ?? key);
      const { offset, block } = locate(document, written);
      const label = pathText(written.map((key) => (typeof key === "string" ? keyText(key) : key)));
      add(offset, path.length === 0 ? message : `${label}: ${message}`, severity, block ? line : 0);
    },
  };
}

/** In `{ api_key:secret }`, which lacks a space, the value is part of the key. */
export function keyText(key: string): string {
  return key.replace(/:.*/s, ":…");
}

/** The same text whichever editor saved it. */
export function plainText(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

function dataOf(document: Document, text: string, add: Add): unknown {
  if (!checkSyntax(document, text, add) || !checkValues(document, add)) return undefined;
  try {
    return document.toJS() ?? {};
  } catch (error) {
    add(0, `Invalid YAML: ${messageOfError(error)}.`);
    return undefined;
  }
}

/** Whether the structure can be trusted. A duplicate key leaves it whole. */
function checkSyntax(document: Document, text: string, add: Add): boolean {
  const whole = document.errors.every(({ code }) => code === "DUPLICATE_KEY");
  const pasted = whole ? undefined : PASTING_TRACES.find(([trace]) => trace.test(text));
  if (pasted) add(text.search(pasted[0]), `Invalid YAML: ${pasted[1]}`);
  for (const { code, pos, message } of pasted ? [] : document.errors.slice(0, MAX_SYNTAX_ERRORS)) {
    if (code === "DUPLICATE_KEY") add(pos[0], "This key is there twice. Keep one.");
    else if (code === "NON_STRING_KEY") add(pos[0], "A value that begins with {{ must be in quotes.");
    else if (code === "MULTIPLE_DOCS") add(pos[0], "A second YAML document starts here. Give it a file of its own.");
    else add(openingOf(document, pos[0]), `Invalid YAML: ${message.split(/: | \\/)[0]}. ${QUOTE_HINT}`);
  }
  return whole;
}

/** Reports what YAML reads otherwise than it was meant, and keeps long numbers exact. False for a broken alias. */
function checkValues(document: Document, add: Add): boolean {
  let readable = true;
  visit(document, {
    Alias(_key, alias, ancestors) {
      const anchor = alias.resolve(document);
      if (anchor && !ancestors.includes(anchor)) return;
      readable = false;
      add(alias.range?.[0] ?? 0, `This alias names no anchor before and outside it. ${QUOTE_HINT}`);
    },
    Scalar(_key, node) {
      const offset = node.range?.[0] ?? 0;
      // `when: ! paid` would otherwise lose its negation without a word.
      if (node.tag?.startsWith("!")) add(offset, 'YAML reads a leading "!" as a tag. Put the value in quotes.');
      if (node.comment?.startsWith("{{")) add(offset, 'YAML reads " #" as a comment. Put the text in quotes.');
      if (typeof node.value !== "number") return;
      if (/^-?(0|[1-9]\d*)(\.\d+)?$/.test(node.source ?? "")) node.value = numberFrom(node.source ?? "");
      else if (!Number.isFinite(node.value)) add(offset, "Numbers must be finite.");
      else if (/^0\d/.test(node.source ?? ""))
        add(offset, "This number would lose its leading zero. Put it in quotes.");
    },
  });
  return readable;
}

/** An unclosed quote is noticed only at the end of the file, far from where it can be mended. */
function openingOf(document: Document, offset: number): number {
  let opening = offset;
  visit(document, {
    Scalar(_key, { type, range }) {
      if (type?.startsWith("QUOTE") && range?.[1] === offset) opening = range[0];
    },
  });
  return opening;
}

/** The deepest key or item on the path that the file has, and whether a literal block of text is there. */
function locate(document: Document, path: Path): { offset: number; block: boolean } {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.findLast((item) => isScalar(item.key) && item.key.value === key) : undefined;
    const start = pair ? pair.key : isSeq(node) ? node.items[Number(key)] : undefined;
    if (!isNode(start)) return { offset, block: false };
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return { offset, block: isScalar(node) && node.type === "BLOCK_LITERAL" };
}
