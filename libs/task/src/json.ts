export type Json = null | boolean | number | string | ExactNumber | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json };

// Exact numbers pass through the native parser and printer as strings with a mark that no input can guess.
const MARK = crypto.getRandomValues(new Uint32Array(4)).join("-");
const MARKED = new RegExp(`"${MARK}([^"]+)"`, "g");
const MAY_LOSE_DIGITS = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** A JSON number that a double would change, such as an id beyond 2^53. It keeps its digits as written. */
export class ExactNumber {
  readonly digits: string;

  constructor(digits: string) {
    this.digits = digits;
  }

  toString(): string {
    return this.digits;
  }

  toJSON(): string {
    return MARK + this.digits;
  }
}

/** `JSON.parse`, except that no number is rounded. */
export function parseJson(text: string): Json {
  const value: Json = JSON.parse(text);
  if (typeof value !== "number" && !MAY_LOSE_DIGITS.test(text)) return value;
  const marked = text.replace(STRING_OR_NUMBER, (token) =>
    token.startsWith('"') || fitsDouble(token) ? token : `"${MARK}${token}"`,
  );
  if (marked.length === text.length) return value;
  return JSON.parse(marked, (_key, item) =>
    typeof item === "string" && item.startsWith(MARK) ? new ExactNumber(item.slice(MARK.length)) : item,
  );
}

/** `JSON.stringify` for values that may hold exact numbers. Anything that came from outside is written with this. */
export function stringifyJson(value: unknown, indent?: number): string {
  return withExactNumbers(JSON.stringify(value, undefined, indent));
}

/** Puts exact numbers back into text that a JSON printer wrote. */
export function withExactNumbers(text: string): string {
  return text.includes(MARK) ? text.replace(MARKED, "$1") : text;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof ExactNumber);
}

/** The values at the ends of a value's branches, without its keys. */
function leavesOf(value: Json | undefined, found: Json[] = []): Json[] {
  if (Array.isArray(value) || isJsonObject(value)) for (const item of Object.values(value)) leavesOf(item, found);
  else if (value !== undefined) found.push(value);
  return found;
}

export function stringsIn(value: Json): string[] {
  return leavesOf(value).filter((leaf) => typeof leaf === "string");
}

/** The strings and numbers in a value, as text. */
export function wordsIn(value: Json | undefined): string[] {
  return leavesOf(value).flatMap((leaf) => (leaf === null || typeof leaf === "boolean" ? [] : String(leaf)));
}

/** Whether JSON text nests deeper than the limit. Ask before parsing, since what follows recurses. */
export function nestsDeeperThan(text: string, limit: number): boolean {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > limit) return true;
  }
  return false;
}

/** The number that these digits spell: a double where that is exact. */
export function numberFrom(digits: string): number | ExactNumber {
  return fitsDouble(digits) ? Number(digits) : new ExactNumber(digits);
}

function fitsDouble(token: string): boolean {
  const value = Number(token);
  if (/^-?\d+$/.test(token)) return Number.isSafeInteger(value);
  return Number.isFinite(value) && significantDigits(token) === significantDigits(String(value));
}

function significantDigits(token: string): string {
  const digits = token.replace(/[eE].*|[-.]/g, "");
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return digits.slice(0, end).replace(/^0+/, "");
}
