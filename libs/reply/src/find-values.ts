import { Broken, type Cursor, GAP, KEY, matchesAt, take } from "./cursor.ts";
import { attempt, readValue, type Written } from "./read-value.ts";

/** A stretch of a reply that was meant as JSON. */
export interface Found {
  readonly value: Written | Broken;
  readonly keys: readonly string[];
  readonly repairs: ReadonlySet<string>;
}

const THOUGHT =
  "think(?:ing)?|thoughts?|reason(?:ing)?|reflection|scratch_?pad|analysis|draft|seed:think|inner_monologue";
const THOUGHT_START = String.raw`<(?<tag>${THOUGHT})(?: [^<>]{0,80})?>|\[think\]|◁think▷|<\|begin_of_thought\|>|<\|channel\|>analysis|\`{3}(?<fence>think(?:ing)?|thought|reasoning)\b`;
const UNTAGGED_END = String.raw`\[\/think\]|◁\/think▷|<\|end_of_thought\|>|<\|channel\|>final`;
const ENCODED = String.raw`"(?:\\+[nrt"]|[ \`[]|json){0,40}\{(?:\\+[nrt]| ){0,40}\\+"`;
const LANDMARK = new RegExp(
  String.raw`(?<thought>${THOUGHT_START})|(?<thoughtEnd><\/(?:${THOUGHT})>|${UNTAGGED_END})|(?<encoded>${ENCODED})|[{｛[［]`.replaceAll(
    "\\`",
    "`",
  ),
  "giu",
);
const OBJECT_START = new RegExp(
  String.raw`(?:[\[［]${GAP})?[{｛]${GAP}(?:${KEY}|\/[/*]|#\s|["'][\w -]{1,60}["']?${GAP}$)`,
  "uy",
);
const JSON_STRING = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?/y;
const STRAY_FIELD = new RegExp(String.raw`[\s}\]]*(?:[,，]\s*(?!\p{L}+ )|(?=["']))${KEY}`, "uy");
const PLACEHOLDER = /\.\.\.|…|<[^<>\n]{1,40}>/y;
const MAX_ENCODINGS = 3;

/** Finds the JSON in a reply, outside its reasoning. No character is read as part of two values. */
export function findValues(text: string, wantsList: boolean, encodings = 0): Found[] {
  let found: Found[] = [];
  const first = text.search(/\S/);
  for (let at = 0; ; ) {
    LANDMARK.lastIndex = at;
    const landmark = LANDMARK.exec(text);
    if (!landmark) return found;
    const { thought, thoughtEnd, encoded } = landmark.groups ?? {};
    const cursor: Cursor = { text, at: landmark.index, repairs: new Set(), keys: [] };
    if (thought) {
      cursor.at = endOfThought(text, landmark);
      if (cursor.at < 0) return [{ ...cursor, value: new Broken("cut_off", "it ends inside its reasoning") }];
    } else if (thoughtEnd) {
      // Some chat templates write the opening tag themselves, so all that came before was reasoning.
      found = [];
    } else if (encoded) {
      for (const value of readEncoded(cursor, wantsList, encodings)) found.push(value);
    } else if (cursor.at === first || (wantsList && landmark[0] === "[") || matchesAt(OBJECT_START, text, cursor.at)) {
      found.push(...readFound(cursor, first));
    }
    at = Math.max(cursor.at, landmark.index + (thoughtEnd?.length ?? 1));
  }
}

function endOfThought(text: string, { groups = {}, index, 0: opener }: RegExpExecArray): number {
  const end = new RegExp(groups.tag ? `</${groups.tag}>` : groups.fence ? "```(?!\\w)" : UNTAGGED_END, "gi");
  end.lastIndex = index + opener.length;
  return end.test(text) ? end.lastIndex : -1;
}

function readFound(cursor: Cursor, first: number): Found[] {
  const { text, at: start, keys, repairs } = cursor;
  let value = attempt(() => readValue(cursor, "field"));
  if (value instanceof Broken) {
    // A draft that was left inside a string runs on past the end of the reasoning.
    const overrun = text.slice(start, cursor.at).lastIndexOf("\n</think>");
    if (overrun >= 0) cursor.at = start + overrun;
    // `{"intent": ...}` shows the format and answers nothing.
    if (text[start] === "{" && keys.length === 1 && matchesAt(PLACEHOLDER, text, cursor.at)) return [];
  } else if (matchesAt(STRAY_FIELD, text, cursor.at)) {
    value = new Broken("invalid", "a field stands outside its object");
  } else if (start !== first || /\S/.test(text.slice(cursor.at))) {
    repairs.add("took the JSON out of the text around it");
  }
  return [{ value, keys, repairs }];
}

function readEncoded(cursor: Cursor, wantsList: boolean, encodings: number): Found[] {
  const literal = take(cursor, JSON_STRING);
  const decoded = attempt(() => readValue({ ...cursor, text: literal, at: 0 }, "alone"));
  if (decoded instanceof Broken) return [{ ...cursor, value: decoded }];
  if (typeof decoded !== "string" || encodings >= MAX_ENCODINGS) return [];
  return findValues(decoded, wantsList, encodings + 1).map((inner) => ({
    ...inner,
    repairs: new Set(["decoded JSON that was sent as a string", ...inner.repairs]),
  }));
}
