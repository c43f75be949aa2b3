import { z } from "zod";
import {
  type Candidate,
  createFinder,
  Field,
  type Finder,
  fitsLength,
  isDenied,
  overlap,
  type Value,
} from "./candidates.ts";
import { spellOut, stem, termsOf, wordsOf } from "./words.ts";

export interface ValueReader {
  /** The names of the params that hold an id, a number or the like, and no free text. */
  readonly names: readonly string[];
  readonly takesText: boolean;
  /** A value that has no candidate, or several that nothing tells apart, is left out. */
  read(text: string): Record<string, Value>;
  /** The values that identify what a request is about, which a neighbouring request may leave unsaid. */
  readIds(text: string): Record<string, Value>;
}

interface Param extends Finder {
  readonly name: string;
  readonly field: Field;
  /** The words of its name that no other param has. */
  readonly labels: ReadonlySet<string>;
  readonly isMoney: boolean;
}

interface Claim extends Candidate {
  readonly param: Param;
  readonly isLabelled: boolean;
}

const Params = z.object({
  properties: z.record(z.string(), Field).default({}),
  required: z.array(z.string()).default([]),
});

const MONEY_NAME = /amount|price|total|cost|fee\b|budget|payment|金额|价格/i;
const FILLERS = new Set(["id", "number", "no", "code", "is", "of", "the", "my", "号", "是", "为"]);
const MEASURE =
  /^\s?(?:%|(?:st|nd|rd|th|am|pm|times|(?:minute|hour|day|week|month|year)s?)\b|[天周年次点]|个?(?:月|小时)|分钟)/i;
const COUNT = /^\s?(?:[a-z]+s\b|[个件份张台])/i;
const LISTED = /^\s*(?:,|、|\/|,?\s*(?:and|or)|和|或者?)\s*$/i;
const LABEL_REACH = 32;

/** Compiles the reading of one intent's params, given as the JSON Schema of an object. */
export function createValueReader(schema: object): ValueReader {
  const { properties, required } = Params.parse(schema);
  const names = Object.keys(properties);
  const params = Object.entries(properties).map(([name, field]): Param => {
    const others = names.filter((other) => other !== name).flatMap(labelsOf);
    const labels = new Set(labelsOf(name).filter((label) => !others.includes(label)));
    return { ...createFinder(name, field), name, field, labels, isMoney: MONEY_NAME.test(spellOut(name)) };
  });
  const [freeText, ...otherTexts] = params.filter(({ kind, name }) => kind === "text" && required.includes(name));

  function read(text: string): Record<string, Value> {
    const values = new Map(assign(claimsIn(text, params)).map(({ param, value }) => [param.name, value]));
    if (freeText && otherTexts.length === 0 && !values.has(freeText.name) && fitsLength(text.trim(), freeText.field)) {
      values.set(freeText.name, text.trim());
    }
    return Object.fromEntries(values);
  }

  function readIds(text: string): Record<string, Value> {
    const claims = claimsIn(text, params).filter(({ param }) => param.field.pattern);
    const ids = claims.filter((claim) => isOnlyReading(claim, claims));
    return Object.fromEntries(ids.map(({ param, value }) => [param.name, value]));
  }

  return {
    names: params.filter(({ kind }) => kind !== "text").map(({ name }) => name),
    takesText: freeText !== undefined,
    read,
    readIds,
  };
}

function labelsOf(name: string): string[] {
  return wordsOf(spellOut(name))
    .filter((word) => !FILLERS.has(word))
    .map(stem);
}

function claimsIn(text: string, params: readonly Param[]): Claim[] {
  const claims = params.flatMap((param) => claimsOf(param, text, params));
  const length = (claim: Claim) => claim.end - claim.start;
  // The longer reading of a span wins. A quotation that is wholly another param's value is that value.
  const beats = (a: Claim, b: Claim) =>
    clash(a, b) &&
    (length(a) > length(b) || (length(a) === length(b) && b.param.kind === "text" && a.param.kind !== "text"));
  return claims.filter((claim) => !claims.some((other) => beats(other, claim)));
}

function claimsOf(param: Param, text: string, params: readonly Param[]): Claim[] {
  let previous: Claim | undefined;
  return param.find(text).flatMap((candidate) => {
    const named = paramsNaming(candidate, text, params);
    // In "order A17 or A18" the label covers both.
    const isListed = previous?.isLabelled === true && LISTED.test(text.slice(previous.end, candidate.start));
    const isLabelled = named.includes(param) || (isListed && named.length === 0);
    previous = { ...candidate, param, isLabelled };
    if (typeof candidate.value !== "boolean" && isDenied(text, candidate.start)) return [];
    if (isLabelled) return [previous];
    const isAnothers = param.kind === "number" && (named.length > 0 || measuresSomethingElse(param, candidate, text));
    return isAnothers || candidate.needsLabel ? [] : [previous];
  });
}

/** A value is named by the word after it ("3 nights"), by its currency, or by the word before it ("order 17"). */
function paramsNaming({ start, end, isMoney }: Candidate, text: string, params: readonly Param[]): Param[] {
  const isCalled =
    (word = "") =>
    (param: Param) =>
      param.labels.has(stem(word));
  const [after] = wordsOf(text.slice(end, end + LABEL_REACH).replace(/[,.;:!?，。].*/s, ""));
  const before = wordsOf(text.slice(Math.max(0, start - LABEL_REACH), start).replace(/^.*[,.;!?，。]/s, ""));
  const byBefore = params.filter(isCalled(before.findLast((word) => !FILLERS.has(word))));
  const numeric = params.filter(({ kind }) => kind === "number");
  if (isMoney) {
    const amounts = numeric.filter((param) => param.isMoney);
    return byBefore.some((param) => numeric.includes(param)) ? byBefore : amounts;
  }
  return [...byBefore, ...numeric.filter(isCalled(after))];
}

/** "3 days late" gives no quantity, and "2 mugs" no amount of money. */
function measuresSomethingElse(param: Param, { end, isMoney }: Candidate, text: string): boolean {
  if (isMoney) return false;
  const after = text.slice(end, end + LABEL_REACH);
  if (MEASURE.test(after)) return true;
  return param.isMoney && termsOf(wordsOf(COUNT.exec(after)?.[0].replace("个", "件") ?? "")).length > 0;
}

/** Settles one param at a time, since each choice can free another's. */
function assign(claims: readonly Claim[]): Claim[] {
  const labelled = claims.filter((claim) => claim.isLabelled);
  const chosen =
    labelled.find((claim) => isOnlyReading(claim, labelled)) ??
    labelled.find((claim) => isForced(claim, labelled)) ??
    claims.find((claim) => isOnlyReading(claim, claims));
  if (!chosen) return [];
  return [chosen, ...assign(claims.filter((claim) => claim.param !== chosen.param && !clash(claim, chosen)))];
}

/** In "2 guests 3 nights" both names touch the 3, but `nights` has no other value and `guests` has. */
function isForced(claim: Claim, claims: readonly Claim[]): boolean {
  const hasChoice = ({ param, value }: Claim) => claims.some((other) => other.param === param && other.value !== value);
  return !hasChoice(claim) && claims.every((rival) => rival === claim || !clash(rival, claim) || hasChoice(rival));
}

function isOnlyReading(claim: Claim, claims: readonly Claim[]): boolean {
  return claims.every((other) => (other.param === claim.param ? other.value === claim.value : !clash(other, claim)));
}

/** One span gives one value, except that "EUR 480" is both an amount and a choice of currency. */
function clash(a: Claim, b: Claim): boolean {
  const isCurrencyOf = (code: Claim, sum: Claim) =>
    sum.isMoney && code.param.field.enum && typeof code.value === "string";
  return overlap(a, b) && !isCurrencyOf(a, b) && !isCurrencyOf(b, a);
}
