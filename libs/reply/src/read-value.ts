import { BARE_KEY, Broken, CUT_OFF, type Cursor, GAP, take } from "./cursor.ts";
import { CLOSERS, type Place, readString } from "./read-string.ts";

export const MAX_DEPTH = 64;

/** A value as it was written: numbers keep their digits, and objects keep repeated keys. */
export type Written = string | boolean | null | Digits | Fields | Written[];

export class Digits {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export class Fields {
  readonly entries: (readonly [string, Written])[] = [];
}

const SPACE = new RegExp(GAP, "y");
const COMMENT = /(?:\/\/|#)[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/y;
const UNQUOTED_KEY = new RegExp(BARE_KEY, "uy");
const WORD = /[\p{L}\p{N}_$+.．%@-]+/uy;
const NUMBER = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;
const LITERALS = new Map(Object.entries({ true: true, false: false, null: null, none: null, undefined: null }));
const NARROW: Readonly<Record<string, string>> = {
  "｛": "{",
  "｝": "}",
  "［": "[",
  "］": "]",
  "：": ":",
  "，": ",",
  "、": ",",
};

/** Reads one value of JSON, or of what models write instead. It never supplies a missing value or bracket. Throws `Broken`. */
export function readValue(cursor: Cursor, place: Place, depth = 0): Written {
  const next = peek(cursor);
  if (next in CLOSERS) return readString(cursor, place);
  if (next !== "{" && next !== "[") return readWord(cursor);
  if (depth >= MAX_DEPTH) throw new Broken("too_large", `it is nested more than ${MAX_DEPTH} levels deep`);
  cursor.at++;
  if (next === "[") {
    const items: Written[] = [];
    readMembers(cursor, "]", () => items.push(readValue(cursor, "item", depth + 1)));
    return items;
  }
  const fields = new Fields();
  readMembers(cursor, "}", () => fields.entries.push([readKey(cursor), readValue(cursor, "field", depth + 1)]));
  return fields;
}

/** Reads text that must be one value and nothing else. */
export function readWhole(text: string, repairs: Set<string>): Written | Broken {
  const cursor: Cursor = { text, at: 0, repairs: new Set(), keys: [] };
  const value = attempt(() => readValue(cursor, "alone"));
  if (value instanceof Broken) return value;
  take(cursor, SPACE);
  if (cursor.at < text.length) return new Broken("invalid", "text follows the value");
  for (const repair of cursor.repairs) repairs.add(repair);
  return value;
}

export function attempt(read: () => Written): Written | Broken {
  try {
    return read();
  } catch (error) {
    if (error instanceof Broken) return error;
    throw error;
  }
}

function readMembers(cursor: Cursor, closer: string, readMember: () => void): void {
  while (peek(cursor) !== closer) {
    readMember();
    const end = cursor.at;
    const next = peek(cursor);
    if (next === ",") {
      cursor.at++;
      // A second comma between fields hides nothing, but in a list it stands for a missing item.
      for (; closer === "}" && peek(cursor) === ","; cursor.at++) cursor.repairs.add("removed a needless comma");
      if (peek(cursor) === closer) cursor.repairs.add("removed a needless comma");
    } else if (next !== closer) {
      // `[1 250]` and `amount: 20 or max: 30` are not two members with a comma left out.
      const apart = next in CLOSERS || next === "{" || cursor.text.slice(end, cursor.at).includes("\n");
      if (!apart) throw new Broken("invalid", `expected "," or "${closer}"`);
      cursor.repairs.add("added a missing comma");
    }
  }
  cursor.at++;
}

function readKey(cursor: Cursor): string {
  const quoted = peek(cursor) in CLOSERS;
  const key = quoted ? readString(cursor, "key") : take(cursor, UNQUOTED_KEY);
  if (peek(cursor) !== ":" || (!quoted && !key)) throw new Broken("invalid", "expected a key and a colon");
  if (!quoted) cursor.repairs.add("quoted a key");
  cursor.at++;
  cursor.keys.push(key);
  return key;
}

function readWord(cursor: Cursor): Written {
  const start = cursor.at;
  const word = take(cursor, WORD);
  const digits = word.normalize("NFKC");
  if (NUMBER.test(digits)) {
    if (digits !== word || /^[+.]|^-\.|\.$/.test(word)) cursor.repairs.add("respelled a number");
    return new Digits(digits);
  }
  const literal = LITERALS.get(word.toLowerCase());
  if (literal !== undefined) {
    if (word !== String(literal)) cursor.repairs.add(`read ${word} as ${literal}`);
    return literal;
  }
  if (cursor.at === cursor.text.length && start > 0) throw CUT_OFF;
  if (!/[\p{L}\p{N}]/u.test(word) || /^-?(?:nan|inf|infinity|nil)$|\.\./i.test(word)) {
    cursor.at = start;
    throw new Broken("invalid", "expected a value");
  }
  cursor.repairs.add("quoted a word");
  return word;
}

/** The next character that matters, in its ASCII form. */
function peek(cursor: Cursor): string {
  for (;;) {
    if (/[^ \t\r\n]/.test(take(cursor, SPACE))) cursor.repairs.add("removed invisible characters");
    if (!take(cursor, COMMENT)) break;
    cursor.repairs.add("removed a comment");
  }
  const character = cursor.text[cursor.at];
  if (character === undefined) throw CUT_OFF;
  if (character in NARROW) cursor.repairs.add("replaced full-width punctuation");
  return NARROW[character] ?? character;
}
