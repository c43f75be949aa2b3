import { type Clause, clausesOf } from "./clauses.ts";
import { sizeOf, spellOut, termsOf, wordsOf } from "./words.ts";

/** What is written about one intent. */
export interface Wording {
  readonly name: string;
  readonly texts: readonly string[];
  readonly paramNames: readonly string[];
  /** It has a free-text param, whose words no example can foresee. */
  readonly takesText: boolean;
}

/**
 * A classifier only says which intent is nearest, however far the text is from all of them. Evidence says whether
 * the text is about an intent at all, from the terms that they share.
 */
export interface Evidence {
  /** The log-odds that some clause asks for the intent. */
  support(clauses: readonly Clause[]): number;
  /** Whether the clauses turn the intent down, in a way that its own examples do not. */
  isNegated(clauses: readonly Clause[]): boolean;
}

const NAME_WEIGHT = 1.5;
/** "order" in "order 17" announces a value, and says little of what is wanted. */
const PARAM_WEIGHT = 0.3;
/** In "remind me to call mum", the first term is the request and the rest its value. */
const OPENER = { recall: 0.9, strayWeight: 0.25 };
const ODDS = { base: -5.8, recall: 5, precision: 3.5, shared: 1.2, mostShared: 4, strayQuestion: -2 };

export function createEvidence({ name, texts, paramNames, takesText }: Wording): Evidence {
  const nameTerms = new Set(termsOf(wordsOf(spellOut(name))));
  const paramTerms = new Set(termsOf(wordsOf(spellOut(paramNames.join(" ")))));
  const documents = texts.map(clausesOf);
  const ownClauses = documents.flat();
  const ownNegated = new Set(ownClauses.flatMap((clause) => [...clause.negated]));
  const takesQuestions = ownClauses.some((clause) => clause.isQuestion);
  const openers = new Set(
    ownClauses.filter((clause) => takesText && !clause.isStatement).map(({ terms }) => [...terms][0]),
  );

  const weigh = (term: string) => {
    const isOnlyName = nameTerms.has(term) && [...nameTerms].every((other) => paramTerms.has(other) || other === term);
    const isLabel = paramTerms.has(term) && !isOnlyName;
    return sizeOf(term) * (nameTerms.has(term) ? NAME_WEIGHT : 1) * (isLabel ? PARAM_WEIGHT : 1);
  };
  const vocabulary = indexTerms(documents, weigh);
  const weightOf = (term: string) => vocabulary.get(term)?.weight ?? 0;

  function supportOf({ terms, isQuestion }: Clause): number {
    const recalls = new Float32Array(documents.length);
    const opens = openers.has([...terms][0]);
    let [recall, shared, stray] = [opens ? OPENER.recall : 0, 0, 0];
    for (const term of terms) {
      const entry = vocabulary.get(term);
      if (entry) shared += entry.weight;
      else stray += sizeOf(term) * (opens ? OPENER.strayWeight : 1);
      for (const { document, share } of entry?.uses ?? []) {
        recalls[document] = (recalls[document] ?? 0) + share;
        recall = Math.max(recall, recalls[document]);
      }
    }
    // "What is your refund policy?" names a refund without asking for one.
    const isStrayQuestion = isQuestion && !takesQuestions && stray > 0;
    return (
      ODDS.base +
      ODDS.recall * recall +
      (ODDS.precision * shared) / (shared + stray) +
      ODDS.shared * Math.min(shared, ODDS.mostShared) +
      (isStrayQuestion ? ODDS.strayQuestion : 0)
    );
  }

  return {
    support: (clauses) => clauses.reduce((best, clause) => Math.max(best, supportOf(clause)), ODDS.base),
    isNegated(clauses) {
      const negated = clauses.flatMap((clause) => [...clause.negated]).filter((term) => !ownNegated.has(term));
      const terms = clauses.flatMap((clause) => [...clause.terms]);
      if (negated.some((term) => nameTerms.has(term) && weightOf(term) > sizeOf(term))) return true;
      return 2 * sum(negated.map(weightOf)) > sum(terms.map(weightOf));
    },
  };
}

interface Entry {
  readonly weight: number;
  /** The term's share of each text that holds it. */
  readonly uses: { readonly document: number; readonly share: number }[];
}

function indexTerms(documents: readonly Clause[][], weigh: (term: string) => number): Map<string, Entry> {
  const vocabulary = new Map<string, Entry>();
  documents.forEach((clauses, document) => {
    const entries = [...new Set(clauses.flatMap((clause) => [...clause.terms]))].map((term) => {
      const entry = vocabulary.get(term) ?? { weight: weigh(term), uses: [] };
      vocabulary.set(term, entry);
      return entry;
    });
    const total = Math.max(1, sum(entries.map(({ weight }) => weight)));
    for (const entry of entries) entry.uses.push({ document, share: entry.weight / total });
  });
  return vocabulary;
}

function sum(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
