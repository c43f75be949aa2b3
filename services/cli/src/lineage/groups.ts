import { termsOf, wordsOf } from "@plancommit/planner/matcher/words";

/** Requests that mean much the same. */
export interface Group {
  readonly count: number;
  /** The words that they most often share. */
  readonly words: readonly string[];
  /** Distinct wordings, the commonest first, each with a task that said it. */
  readonly examples: readonly { readonly text: string; readonly count: number; readonly task: string }[];
}

/** Requests that have the same meaningful words. */
interface Wording {
  readonly text: string;
  readonly task: string;
  readonly terms: readonly string[];
  count: number;
}

export type Wordings = Map<string, Wording>;

const MOST_CHARACTERS = 500;
const MOST_TERMS = 40;
const MOST_EXAMPLES = 10;
/** A term leads to this many groups at most, which keeps the work for each request bounded. */
const GROUPS_PER_TERM = 16;
const SIMILAR = 0.45;
const HAN = /^\p{sc=Han}$/u;

export function addRequest(wordings: Wordings, said: string, task: string): void {
  const text = said.slice(0, MOST_CHARACTERS).replace(/\s+/g, " ").trim().toWellFormed();
  const terms = [...new Set(withPairs(termsOf(wordsOf(text))))].slice(0, MOST_TERMS);
  const key = terms.toSorted().join(" ") || text.toLowerCase();
  const wording = wordings.get(key) ?? { text, task, terms, count: 0 };
  wording.count++;
  wordings.set(key, wording);
}

/** Most Chinese words have two characters, and one alone says little. */
function withPairs(terms: readonly string[]): string[] {
  return terms.flatMap((term, index) => {
    if (!HAN.test(term)) return term;
    const [before = "", after = ""] = [terms[index - 1], terms[index + 1]];
    return HAN.test(after) ? term + after : HAN.test(before) ? [] : term;
  });
}

/** Largest first. Each wording joins the group whose first member it is most like, or begins one. */
export function groupRequests(wordings: Wordings): Group[] {
  const spread = countTerms([...wordings.values()], () => 1);
  // A word that nobody else used is more likely a name or a slip than a topic.
  const weightOf = (term: string) => (spread.get(term) === 1 ? 0.25 : 1);
  const massOf = ({ terms }: Wording) => terms.reduce((sum, term) => sum + weightOf(term), 0);
  const groups: { mass: number; members: Wording[] }[] = [];
  const byTerm = new Map<string, typeof groups>();

  for (const wording of [...wordings.values()].sort((a, b) => b.count - a.count || a.terms.length - b.terms.length)) {
    const mass = massOf(wording);
    const likeness = new Map<(typeof groups)[number], number>();
    for (const term of wording.terms) {
      for (const group of byTerm.get(term) ?? [])
        likeness.set(group, (likeness.get(group) ?? 0) + weightOf(term) / Math.sqrt(mass * group.mass));
    }
    const [nearest] = [...likeness].filter(([, cosine]) => cosine >= SIMILAR).sort((a, b) => b[1] - a[1]);
    if (nearest) {
      nearest[0].members.push(wording);
      continue;
    }
    const group = { mass, members: [wording] };
    groups.push(group);
    for (const term of wording.terms) {
      const listed = byTerm.get(term) ?? [];
      if (listed.length < GROUPS_PER_TERM) byTerm.set(term, [...listed, group]);
    }
  }
  return groups.map(({ members }) => describe(members)).sort((a, b) => b.count - a.count);
}

function describe(members: readonly Wording[]): Group {
  const commonest = [...countTerms(members, ({ count }) => count)].sort((a, b) => b[1] - a[1]).slice(0, 3);
  const shown = members.slice(0, MOST_EXAMPLES);
  // A stem is shown as somebody spelled it.
  const spellings = shown.flatMap(({ text }) => wordsOf(text));
  return {
    count: members.reduce((sum, { count }) => sum + count, 0),
    words: commonest.map(([term]) => spellings.find((word) => termsOf([word])[0] === term) ?? term),
    examples: shown.map(({ text, count, task }) => ({ text, count, task })),
  };
}

function countTerms(wordings: readonly Wording[], weightOf: (wording: Wording) => number): Map<string, number> {
  const counts = new Map<string, number>();
  for (const wording of wordings) {
    for (const term of wording.terms) counts.set(term, (counts.get(term) ?? 0) + weightOf(wording));
  }
  return counts;
}
