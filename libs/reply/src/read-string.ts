import { Broken, CUT_OFF, type Cursor, GAP, KEY, matchesAt, take } from "./cursor.ts";

export type Place = "key" | "field" | "item" | "alone";

/** The quotes that can close each opening one. */
export const CLOSERS: Readonly<Record<string, string>> = {
  '"': '"',
  "'": "'",
  "“": '”“"',
  "”": '”"',
  "„": "“”",
  "‘": "’‘'",
  "’": "’",
  "＂": "＂",
  "「": "」",
};

const COMMENT = String.raw`\/[/*]|(?<=\s)#`;
const QUOTE = `[${Object.keys(CLOSERS).join("")}]`;
const ENDS: Record<Place, RegExp> = {
  key: /(?:)/y,
  alone: new RegExp(`${GAP}$`, "y"),
  field: new RegExp(
    `${GAP}(?:[}｝]|${COMMENT}|(?=${QUOTE})${KEY}|(?:[,，、]${GAP})+(?:[}｝]|${COMMENT}|${KEY}))`,
    "uy",
  ),
  item: new RegExp(
    `${GAP}(?:[\\]］]|${COMMENT}|(?<=\\s)${QUOTE}|(?:[,，、]${GAP})+(?:[\\]］[{\\d.…-]|${QUOTE}|${COMMENT}|true|false|null|None))`,
    "uy",
  ),
};
const BARE_KEY_ON_NEXT_LINE = new RegExp(`[ \\t\\r]*\\n${GAP}${KEY}`, "uy");
const SWALLOWED_FIELD = /["'”’][ \t]*[:：]\s*(?:["'“‘[{\d-]|true|false|null)/i;
const ESCAPE = /\\(?:u[\da-fA-F]{4}|[\s\S])/g;
const UNCLEAR = new Broken("invalid", "a string's quotes or backslashes are not escaped");
const PLAIN = /[^\\"'“”‘’＂」]*/y;

/** Reads a string. A quote ends it only if what follows can follow a value; any other quote is part of the text. */
export function readString(cursor: Cursor, place: Place): string {
  const { text } = cursor;
  const opener = text.charAt(cursor.at);
  const start = ++cursor.at;
  const inner: number[] = [];
  for (take(cursor, PLAIN); !endsHere(cursor, opener, place); take(cursor, PLAIN)) {
    if (cursor.at >= text.length) throw CUT_OFF;
    if (CLOSERS[opener]?.includes(text.charAt(cursor.at))) inner.push(cursor.at - start);
    cursor.at = Math.min(text.length, cursor.at + (text[cursor.at] === "\\" ? 2 : 1));
  }
  const body = text.slice(start, cursor.at++);
  if (inner.length > 0 && (SWALLOWED_FIELD.test(body) || !quotesPair(body, inner))) throw UNCLEAR;
  if (opener !== '"') cursor.repairs.add("replaced other quotes with double quotes");
  if (inner.length > 0) cursor.repairs.add("escaped quotes inside a string");
  if (/[\n\r\t]/.test(body)) cursor.repairs.add("escaped line breaks inside a string");
  return body.includes("\\") ? decodeEscapes(body, cursor) : body;
}

function endsHere({ text, at }: Cursor, opener: string, place: Place): boolean {
  if (at >= text.length || !CLOSERS[opener]?.includes(text.charAt(at))) return false;
  return matchesAt(ENDS[place], text, at + 1) || (place === "field" && matchesAt(BARE_KEY_ON_NEXT_LINE, text, at + 1));
}

/** Inner quotes must read as quotations, inches or apostrophes. In `"Ann" or "Bob"` they do not: that is two values. */
function quotesPair(body: string, positions: readonly number[]): boolean {
  let open = false;
  for (const at of positions) {
    const [before, after] = [body[at - 1] ?? " ", body[at + 1] ?? " "];
    const apostrophe: boolean =
      /['’]/.test(body.charAt(at)) && /\p{L}/u.test(before) && (!open || /[a-z]/i.test(after));
    if (apostrophe) continue;
    if (open) open = false;
    else if (/\d/.test(before) || /^\s\s$/.test(before + after)) continue;
    else if (/[\s,，、;|/]/.test(after) && !/\s/.test(before)) return false;
    else open = true;
  }
  return !open;
}

function decodeEscapes(body: string, { repairs }: Cursor): string {
  let [stray, control] = [false, false];
  const decoded = body.replace(ESCAPE, (sequence): string => {
    control ||= /^\\[bfnrt]/.test(sequence);
    if (sequence.length === 6 || /^\\["\\/bfnrt]/.test(sequence)) return JSON.parse(`"${sequence}"`);
    repairs.add("mended an unknown escape");
    if (sequence === "\\'") return "'";
    stray = true;
    return sequence;
  });
  // In `C:\Users\new` the `\n` is probably no line break, but nothing says so.
  if (stray && control) throw UNCLEAR;
  return decoded;
}
