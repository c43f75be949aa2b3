import { exactNumber } from "./exact-number.ts";
import { findNumbers } from "./mentions.ts";
import { findWrittenDates, narrow } from "./written-dates.ts";

// Chinese and Japanese have no spaces, so each of their characters is a token.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`;
// An address or a compound id is one token, so that no part of it passes for the whole.
const EMAIL = String.raw`\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+`;
const JOINER = String.raw`[-_]|(?<=\d)(?:[.:](?=\d)|,(?=\d{3}(?!\d)))|(?<=\p{L})\.`;
const TOKEN = new RegExp(
  String.raw`${EMAIL}|${WORD}(?:(?:${JOINER})${WORD})*(?:(?<=\d)[百千万亿])?|[${UNSPACED}\p{So}]`,
  "gu",
);
const LINK = /\b(?:https?:\/\/|www\.)[^\s<>"'`\\()[\]{}，。；、）]*[^\s<>"'`\\()[\]{}，。；、）.,;:!?*]/gi;
const TIME = /(?<![\d:+-])(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)?(?: ?([ap])m\b|z\b)?/gi;
const LIST_MARKER = /^[ \t]*\d{1,2}[.)、](?!\d)/gm;

/** Tells whether a value occurs in the sources, however it was written there. Each index is built on first use. */
export function createGround(sources: readonly string[]): (value: unknown) => boolean {
  const index = indexSources(sources);
  const occurs = (value: unknown): boolean => {
    if (value === null || value === undefined) return true;
    if (typeof value === "object") return Object.values(value).every(occurs);
    if (typeof value === "number") return index.hasNumber(value);
    const text = String(value);
    if (/^\d{4}-\d\d-\d\d$/.test(text)) return index.hasDate(text);
    if (/^https?:\/\/\S+$/i.test(text)) return index.hasLink(text);
    if (!/^-?(?:0|[1-9]\d*)(?:\.\d+)?$/.test(text)) return index.hasPhrase(text);
    return (!text.startsWith("-") && index.hasPhrase(text)) || index.hasNumber(exactNumber(text) ?? Number.NaN);
  };
  return occurs;
}

/** The links, dates, times, numbers and ids in a text that its sources lack, each once and as written. */
export function unsupportedClaims(text: string, sources: readonly string[]): string[] {
  const index = indexSources(sources);
  const claims: { readonly start: number; readonly written: string }[] = [];
  let rest = narrow(text).replace(LIST_MARKER, (marker) => " ".repeat(marker.length));

  // What one pass has judged is blanked, so that the digits of a link or a date are not judged again.
  const judge = <Span extends { start: number; end: number }>(
    spans: Span[],
    holds: (span: Span, written: string) => boolean,
  ) => {
    let kept = "";
    for (const span of spans) {
      const written = text.slice(span.start, span.end);
      if (!holds(span, written)) claims.push({ start: span.start, written });
      kept += rest.slice(kept.length, span.start).padEnd(span.end - kept.length, "|");
    }
    rest = kept + rest.slice(kept.length);
  };
  judge(spansOf(rest, LINK), (_, link) => index.hasLink(link));
  judge(findWrittenDates(rest), ({ value }, written) => (value ? index.hasDate(value) : index.hasPhrase(written)));
  rest = rest.replace(/(?<=\|)T(?=\d)/g, " ");
  judge(spansOf(rest, TIME), ({ match }) => index.hasTime(match));
  // "One" and 一 are mostly a pronoun and an article.
  judge(
    findNumbers(rest),
    ({ value }, written) => /^(?:one|一)$/i.test(written) || index.hasNumber(value) || index.hasYear(written),
  );
  judge(
    spansOf(rest, TOKEN),
    (_, token) => !/[\d@]/.test(narrow(token)) || index.hasPhrase(token) || index.hasNumber(countIn(token)),
  );

  return [...new Set(claims.sort((a, b) => a.start - b.start).map(({ written }) => written))];
}

function indexSources(sources: readonly string[]) {
  // A source may be JSON, where a line break is spelled `\n` and would cling to the next word.
  const texts = lazy(() =>
    sources.flatMap((text) => (/\\[nrt]/.test(text) ? [text, text.replace(/\\[nrt]/g, " ")] : text)).map(narrow),
  );
  const collect = <Item>(find: (text: string) => Item[]) => lazy(() => new Set(texts().flatMap(find)));
  const phrases = lazy(() =>
    texts()
      .map((text) => ` ${tokensOf(text).join(" ")} `)
      .join("|"),
  );
  const tokens = lazy(() => new Set(phrases().split(/[ ,]/)));
  const numbers = collect(readingsOfNumbers);
  const dates = collect((text) => findWrittenDates(text).flatMap(({ value }) => value ?? []));
  const days = lazy(() => new Set([...dates()].map((date) => date.slice(-5))));
  const years = lazy(() => new Set([...dates()].map((date) => date.slice(0, 4))));
  const links = collect((text) => text.match(LINK) ?? []);
  const times = collect((text) => [...text.matchAll(TIME)].map(minuteOfDay));
  return {
    hasNumber: (value: number) => numbers().has(value),
    hasDate: (date: string) =>
      date.startsWith("-") ? days().has(date.slice(-5)) : dates().has(date) || dates().has(`-${date.slice(4)}`),
    hasYear: (year: string) => years().has(year),
    hasLink: (link: string) => links().has(link),
    hasTime: (time: RegExpExecArray) => times().has(minuteOfDay(time)),
    hasPhrase(phrase: string): boolean {
      const wanted = tokensOf(phrase);
      if (wanted.length === 0) return texts().some((text) => text.includes(phrase));
      if (wanted.length === 1 && /^(?!\d{1,3}$)[^,]*$/.test(wanted.join(""))) return tokens().has(wanted.join(""));
      return phrases().includes(` ${wanted.join(" ")} `);
    },
  };
}

/** `15%` also supports 0.15, and a balance of -45 supports "owes 45". */
function readingsOfNumbers(text: string): number[] {
  return findNumbers(text).flatMap(({ value, end }) => {
    const share = /^ ?(?:%|percent)/.test(text.slice(end, end + 8)) ? [Number(`${value}e-2`)] : [];
    return [value, Math.abs(value), ...share].filter(Number.isFinite);
  });
}

function tokensOf(text: string): string[] {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/\p{Cf}/gu, "")
      .match(TOKEN) ?? []
  );
}

/** The number in `30-day` or `2nd`. */
function countIn(token: string): number {
  return Number(/^(\d{1,9})(?:-[a-z]{3,}|st|nd|rd|th)$/.exec(token)?.[1]);
}

function minuteOfDay([, hour, minute, half]: RegExpExecArray): number {
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  return hours * 60 + Number(minute);
}

function spansOf(text: string, pattern: RegExp) {
  return [...text.matchAll(pattern)].map((match) => ({
    match,
    start: match.index,
    end: match.index + match[0].length,
  }));
}

function lazy<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}
