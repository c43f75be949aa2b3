/** Where the reading of a value stopped, and why. It is a plain value because hostile text raises thousands. */
export class Broken {
  readonly code: "cut_off" | "invalid" | "too_large";
  readonly message: string;

  constructor(code: Broken["code"], message: string) {
    this.code = code;
    this.message = message;
  }
}

export const CUT_OFF = new Broken("cut_off", "it ends before its JSON does");

export interface Cursor {
  readonly text: string;
  at: number;
  readonly repairs: Set<string>;
  /** Every key so far, which tells a broken answer from a brace in prose. */
  readonly keys: string[];
}

/** White space, with the invisible characters that models and clipboards put between tokens. */
export const GAP = String.raw`[\s\u00ad\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069]*`;
export const BARE_KEY = String.raw`[\p{L}_$][\p{L}\p{N}_$-]{0,60}(?: [\p{L}\p{N}_]{1,30}){0,2}`;
/** A key and its colon. Every unbounded part stops at the next quote, so trying this at each quote stays linear. */
export const KEY = String.raw`(?:"[^"\\\n]*(?:\\.[^"\\\n]*)*"|['"“”‘’＂「][^'"“”‘’＂」\n]{1,100}['"“”‘’＂」]|${BARE_KEY})${GAP}[:：]`;

/** Whether a sticky pattern matches at a position. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Moves past what a sticky pattern matches, and returns it. */
export function take(cursor: Cursor, pattern: RegExp): string {
  const start = cursor.at;
  if (matchesAt(pattern, cursor.text, start)) cursor.at = pattern.lastIndex;
  return cursor.text.slice(start, cursor.at);
}
