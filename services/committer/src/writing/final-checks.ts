import { unsupportedClaims } from "@plancommit/reply/grounding";
import { type Json, nestsDeeperThan, parseJson } from "@plancommit/task";
import type { Checks, Scope, Wording } from "@plancommit/workflow/workflow";

const MAX_DEPTH = 64;
const MAX_CLAIMS_TOLD = 10;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/**
 * What keeps a text from being released, as sentences that a model can act on. `sources` are the texts that its
 * numbers, ids, dates and links may come from. A required phrase that cannot be rendered throws `template_failed`.
 */
export function faultsOf(text: string, wording: Wording, scope: Scope, sources: readonly string[]): string[] {
  const { checks } = wording;
  if (!hasChecks(wording)) return [];
  const required = requiredPhrases(checks, scope);
  return [
    ...phraseFaults(text, required, checks.banned),
    ...checks.patterns.filter((pattern) => text.search(pattern) < 0).map((pattern) => `It must match ${pattern}.`),
    ...lengthFaults(text, checks),
    ...(wording.format === "json" || checks.schema ? jsonFaults(text, checks) : []),
    ...(checks.grounded ? claimFaults(text, [...sources, ...required]) : []),
  ];
}

export function hasChecks({ checks, format }: Wording): boolean {
  const { required, banned, patterns, minLength, maxLength, schema, grounded } = checks;
  const listed = required.length + banned.length + patterns.length;
  return listed > 0 || grounded || format === "json" || (minLength ?? maxLength ?? schema) !== undefined;
}

export function requiredPhrases({ required }: Checks, scope: Scope): string[] {
  return required.map((phrase) => phrase.render(scope).trim()).filter(Boolean);
}

/** A required phrase must stand alone, so that SAVE10 is not found in SAVE100. A banned one counts inside longer words too. */
function phraseFaults(text: string, required: readonly string[], banned: readonly string[]): string[] {
  const spaced = singleSpaced(text);
  const folded = banned.length > 0 ? fold(text) : "";
  // A phrase of marks alone, such as ** or a dash, folds to nothing.
  const occurs = (phrase: string) => (fold(phrase).trim() ? folded.includes(fold(phrase)) : text.includes(phrase));
  return [
    ...required
      .filter((phrase) => !standsIn(spaced, singleSpaced(phrase)))
      .map((phrase) => `It must contain "${phrase}".`),
    ...banned.filter(occurs).map((phrase) => `It must not contain "${phrase}".`),
  ];
}

function standsIn(text: string, phrase: string): boolean {
  const joins = (left = "", right = "") =>
    [left, right].every((side) => LETTER_OR_DIGIT.test(side) && !UNSPACED.test(side));
  for (let at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
    if (!joins(text[at - 1], phrase[0]) && !joins(phrase.at(-1), text[at + phrase.length])) return true;
  }
  return false;
}

function singleSpaced(text: string): string {
  return text.replace(/\s+/g, " ");
}

/** Case, width, emphasis, invisible characters and the kind of dash or apostrophe do not hide a banned phrase. */
function fold(text: string): string {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Cf}*_`]/gu, "");
  return singleSpaced(plain.replace(/\p{Pd}/gu, " ").replace(/[‘’]/g, "'"));
}

function lengthFaults(text: string, { minLength, maxLength }: Checks): string[] {
  if (minLength === undefined && maxLength === undefined) return [];
  const { length } = [...text];
  if (length < (minLength ?? 0)) return [`It has ${length} characters, and must have at least ${minLength}.`];
  return length > (maxLength ?? length) ? [`It has ${length} characters, and may have at most ${maxLength}.`] : [];
}

function jsonFaults(text: string, { schema }: Checks): string[] {
  if (nestsDeeperThan(text, MAX_DEPTH)) return [`It nests deeper than ${MAX_DEPTH} levels.`];
  let value: Json;
  try {
    value = parseJson(text);
  } catch {
    return ["It must be valid JSON."];
  }
  const checked = schema?.(value);
  return !checked || checked.ok ? [] : [`It does not fit its schema: ${checked.reason}`];
}

function claimFaults(text: string, sources: readonly string[]): string[] {
  const claims = unsupportedClaims(text, sources).slice(0, MAX_CLAIMS_TOLD);
  return claims.map((claim) => `It states "${claim.slice(0, 200)}", which its sources do not.`);
}
