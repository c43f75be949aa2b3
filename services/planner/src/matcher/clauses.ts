import { termsOf, wordsOf } from "./words.ts";

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Clause extends Span {
  readonly terms: ReadonlySet<string>;
  /** The terms that the writer turns down: "refund" in "do not refund". */
  readonly negated: ReadonlySet<string>;
  /** An open question, which may ask about a thing rather than for it. */
  readonly isQuestion: boolean;
  /** It tells how things are ("I got the invoice"), and utters no wish. */
  readonly isStatement: boolean;
}

const BOUNDARY =
  /[.,:](?=\s|$)|[;!?\n。，；：！？]|\b(?:and|but|so|then|also|because)\b|然后|并且|另外|还有|但是|顺便|(?=\bplease\b)/gi;
const QUOTE = /"[^"\n]+"|“[^“”\n]+”|「[^「」\n]+」|‘[^‘’\n]+’|(?<![\p{L}\p{N}])'[^'\n]+'(?![\p{L}\p{N}])/gu;

// The patterns below match words joined by single spaces.
const STATEMENT = /^(?:i|im|ive|we|my|our|the|an?|its?|this|that|there|you|they)\b(?!.*\b(?:want|need|like|please)\b)/;
const QUESTION = /^(?:whats?|how|why|when|wheres?|which|who)\b|什 么|怎 么|如 何|哪|多 久/;
const DANGLING = /\b(?:dont|do not|never)$/;
const NEGATION =
  /\b(?:not|no|never|without|dont|didnt|doesnt|isnt|wont|wouldnt|shouldnt|mustnt|instead of|rather than|stop|cancel|withdraw)\b|不|(?<![特分区类级性识] )别|勿|无 需|没|取 消/;
/** "I never got the invoice" reports a failure. It turns nothing down. */
const FAILURE =
  /\b(?:(?:can|could|has|have|was) not|(?:not|never|didnt|doesnt|isnt|wont) (?:yet )?(?:get|got|receiv|arriv|work|com|came|show|see|find|let|able|load|open)\w*)\b|没 (?:有 )?[收到]|不 [了到上能开见]/g;

/** Splits a text where one request may end and another begin. */
export function clausesOf(text: string): Clause[] {
  const ends = [...[...text.matchAll(BOUNDARY)].map((match) => match.index + match[0].length), text.length];
  const clauses: (Clause & { negated: ReadonlySet<string> })[] = [];
  let isForbidding = false;
  ends.forEach((end, at) => {
    const start = ends[at - 1] ?? 0;
    const words = wordsOf(text.slice(start, end));
    const phrase = words.join(" ");
    const terms = new Set(termsOf(words));
    const negated = negatedTerms(phrase);
    const previous = clauses.at(-1);
    if (terms.size > 0) {
      clauses.push({ start, end, terms, negated: isForbidding ? terms : new Set(negated), ...formOf(phrase) });
    } else if (negated) {
      // A bare negation reaches back ("actually, don't") and, left dangling, forward ("don't, please, refund it").
      if (previous) previous.negated = previous.terms;
      isForbidding ||= DANGLING.test(phrase);
    }
  });
  return clauses.length > 0 ? clauses : smallTalk(text);
}

/** "Hello" and "what can you do" have no terms, so their very words must match. */
function smallTalk(text: string): Clause[] {
  const words = wordsOf(text).filter((word) => !word.includes("0"));
  const whole = { start: 0, end: text.length, ...formOf(words.join(" ")) };
  return words.length > 0 ? [{ ...whole, terms: new Set(words), negated: new Set() }] : [];
}

function formOf(phrase: string): Pick<Clause, "isQuestion" | "isStatement"> {
  return { isQuestion: QUESTION.test(phrase), isStatement: STATEMENT.test(phrase) };
}

/** The insides of the quotation marks. */
export function quotesOf(text: string): Span[] {
  return [...text.matchAll(QUOTE)].map(({ index, 0: quote }) => ({ start: index + 1, end: index + quote.length - 1 }));
}

/** Blanks what is quoted, which is a value and no request, unless nothing else is left. Positions stay. */
export function withoutQuotes(text: string): string {
  const rest = text.replace(QUOTE, (quote) => " ".repeat(quote.length));
  return rest === text || termsOf(wordsOf(rest)).length > 0 ? rest : text;
}

/** A negation covers what follows it or, when nothing does ("a refund is not needed"), what precedes it. */
function negatedTerms(phrase: string): string[] | undefined {
  const rest = phrase.replace(FAILURE, "");
  const match = NEGATION.exec(rest);
  if (!match) return undefined;
  const after = termsOf(wordsOf(rest.slice(match.index + match[0].length).replace(/^ [用需必]/, "")));
  return after.length > 0 ? after : termsOf(wordsOf(rest.slice(0, match.index)));
}
