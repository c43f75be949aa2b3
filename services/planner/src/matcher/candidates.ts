import { findDates, findNumbers } from "@plancommit/reply/mentions";
import { z } from "zod";
import { quotesOf, type Span } from "./clauses.ts";
import { spellOut, termsOf, wordsOf } from "./words.ts";

export type Value = string | number | boolean;

/** A place in the text that could give a param its value. */
export interface Candidate extends Span {
  readonly value: Value;
  readonly isMoney?: boolean;
  /** It fits by chance too easily, like any word of three letters, so it counts only beside the param's name. */
  readonly needsLabel?: boolean;
}

/** The keywords of JSON Schema that the matcher reads. The planner validates its plans against the whole schema. */
export const Field = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  enum: z.array(z.unknown()).optional(),
  const: z.unknown().optional(),
  pattern: z.string().optional(),
  format: z.string().optional(),
  minimum: z.number().default(-Infinity),
  maximum: z.number().default(Infinity),
  exclusiveMinimum: z.number().default(-Infinity),
  exclusiveMaximum: z.number().default(Infinity),
  minLength: z.number().default(1),
  maxLength: z.number().default(Infinity),
});
export type Field = z.infer<typeof Field>;

export interface Finder {
  readonly kind: "number" | "text" | "other";
  find(text: string): Candidate[];
}

const EMAIL = /(?<![\w.+-])[\w.+-]+@[a-z\d-]+(?:\.[a-z\d-]+)+/gi;
const PIECE = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}]|(?<=\d)[.,](?=\d))+|[^\s\p{L}\p{N}]/gu;
const MOST_PIECES = 12;
const DENIED = /(?:\b(?:not|no|without|never)|n['’]t|不是?|无需|别)\s*$/i;
const LOOK_BEHIND = 16;

/** Compiles the search for one param's candidates. */
export function createFinder(name: string, field: Field): Finder {
  const types = [field.type ?? "string"].flat();
  if (field.enum || field.const !== undefined)
    return { kind: "other", find: phraseFinder(field.enum ?? [field.const]) };
  if (types.includes("boolean")) return { kind: "other", find: flagFinder(name) };
  if (types.includes("number") || types.includes("integer")) {
    const fits = (value: number) => isInBounds(value, field) && (types.includes("number") || Number.isInteger(value));
    return { kind: "number", find: (text) => numbersIn(text).filter(({ value }) => fits(value)) };
  }
  if (!types.includes("string")) return { kind: "other", find: () => [] };

  const sized = (find: Finder["find"]) => (text: string) => find(text).filter(({ value }) => fitsLength(value, field));
  if (field.format === "date") return { kind: "other", find: findDates };
  if (field.format === "email") return { kind: "other", find: sized(emailsIn) };
  if (field.pattern) return { kind: "other", find: sized(patternFinder(field.pattern)) };
  if (field.format) return { kind: "other", find: () => [] };
  const quoted = (text: string) => quotesOf(text).map((span) => ({ ...span, value: text.slice(span.start, span.end) }));
  return { kind: "text", find: sized(quoted) };
}

export function fitsLength(value: Value, { minLength, maxLength }: Field): boolean {
  const { length } = [...String(value)];
  return length >= minLength && length <= maxLength;
}

/** True of A18 in "A17, not A18". */
export function isDenied(text: string, start: number): boolean {
  return DENIED.test(textBefore(text, start));
}

export function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

function textBefore(text: string, start: number): string {
  return text.slice(Math.max(0, start - LOOK_BEHIND), start);
}

function isInBounds(value: number, field: Field): boolean {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum } = field;
  return value >= minimum && value <= maximum && value > exclusiveMinimum && value < exclusiveMaximum;
}

/** Leaves out the digits of an address, and of a reference such as #17. */
function numbersIn(text: string): (Candidate & { value: number })[] {
  const emails = emailsIn(text);
  return findNumbers(text)
    .filter((number) => text[number.start - 1] !== "#" && !emails.some((email) => overlap(email, number)))
    .map(({ money, ...number }) => ({
      ...number,
      isMoney: money,
      needsLabel: /^(?:one|一)$/i.test(text.slice(number.start, number.end)),
    }));
}

function emailsIn(text: string): Candidate[] {
  return [...text.matchAll(EMAIL)].map(({ index, 0: value }) => ({ value, start: index, end: index + value.length }));
}

function phraseFinder(values: readonly unknown[]): Finder["find"] {
  const phrases = values
    .filter((value) => typeof value === "string" || typeof value === "number" || typeof value === "boolean")
    .filter((value) => value !== "")
    .map((value) => ({ value, pattern: phrasePattern(String(value)), needsLabel: isPlainWord(String(value)) }));
  return (text) =>
    phrases.flatMap(({ pattern, ...rest }) =>
      [...text.matchAll(pattern)].map((match) => ({ ...rest, start: match.index, end: match.index + match[0].length })),
    );
}

/** An option such as "on" or "A" also occurs as an ordinary word. */
function isPlainWord(option: string): boolean {
  return /^[a-z]+$/i.test(option) && termsOf(wordsOf(option)).length === 0;
}

function phrasePattern(phrase: string): RegExp {
  const source = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/[_ -]/g, "[_ -]");
  const edge = /\p{sc=Han}/u.test(phrase) ? "[^\\s\\S]" : "[a-z\\d'’]";
  return new RegExp(`(?<!${edge})${source}(?!${edge})`, "gi");
}

/** `gift_wrap` is true in "with gift wrap", and false in "no gift wrap". */
function flagFinder(name: string): Finder["find"] {
  const find = phraseFinder([spellOut(name).replace(/^(?:is|has|with) /i, "")]);
  return (text) =>
    find(text).map(({ start, end }) => {
      const denial = DENIED.exec(textBefore(text, start));
      return { value: !denial, start: start - (denial?.[0].length ?? 0), end };
    });
}

/** Tries every short run of whole words and signs, in each letter case, and keeps the longest that fit. */
function patternFinder(pattern: string): Finder["find"] {
  const whole = new RegExp(`^(?:${pattern})$`, "u");
  const anyCase = new RegExp(whole, "iu");
  const fit = (text: string, start: number, end: number): Candidate[] => {
    const written = text.slice(start, end);
    if (!anyCase.test(written)) return [];
    const lower = written.toLowerCase();
    const forms = [written, written.toUpperCase(), lower, lower.replace(/^./, (first) => first.toUpperCase())];
    const value = forms.find((form) => whole.test(form));
    return value ? [{ value, start, end, needsLabel: value !== written && /^\p{L}+$/u.test(written) }] : [];
  };

  return (text) => {
    const pieces = [...text.matchAll(PIECE)];
    const found: Candidate[] = [];
    pieces.forEach(({ index: start }, at) => {
      if (start < (found.at(-1)?.end ?? 0)) return;
      const runs = pieces.slice(at, at + MOST_PIECES);
      found.push(...runs.flatMap((last) => fit(text, start, last.index + last[0].length)).slice(-1));
    });
    return found;
  };
}
