import type { Value } from "./candidates.ts";
import { clausesOf, withoutQuotes } from "./clauses.ts";
import type { Wording } from "./evidence.ts";
import { createRanker, type Ranked } from "./ranker.ts";
import { createValueReader, type ValueReader } from "./values.ts";
import { spellOut } from "./words.ts";

export interface MatcherIntent {
  readonly name: string;
  readonly description: string;
  readonly examples: readonly string[];
  /** The JSON Schema of an object. */
  readonly params: object;
}

export interface MatchedAction {
  intent: string;
  params: Record<string, Value>;
}

export interface MatchedPlan {
  analysis: string;
  actions: MatchedAction[];
  alternatives: MatchedAction[];
  confidence: number;
}

export interface Matcher {
  /** Every intent, likeliest first. What is missing from a total of 1 is the chance that none is meant. */
  rank(text: string): { intent: string; probability: number }[];
  plan(text: string): MatchedPlan;
}

interface Intent extends Wording {
  readonly values: ValueReader;
}

type Rank = (text: string) => Ranked<Intent>[];

const MOST_CHARACTERS = 4000;
const MOST_ALTERNATIVES = 2;
const PLAUSIBLE = 0.15;
const CLEAR = 0.85;

/** Trains on the intents' names, descriptions and examples. The same intents always give the same matcher. */
export function createMatcher(intents: readonly MatcherIntent[]): Matcher {
  const ranker = createRanker(intents.map(compile));
  const rank: Rank = (text) => ranker(withoutQuotes(text));
  return {
    rank: (text) =>
      rank(text.slice(0, MOST_CHARACTERS)).map(({ intent, probability }) => ({ intent: intent.name, probability })),
    plan(text) {
      if (text.length > MOST_CHARACTERS) return unknown(`reads at most ${MOST_CHARACTERS} characters`, 0);
      return planSeveral(text, rank) ?? planOne(text, rank(text));
    },
  };
}

function compile({ name, description, examples, params }: MatcherIntent): Intent {
  const values = createValueReader(params);
  const texts = [spellOut(name), description, ...examples.map(withoutQuotes)].filter(Boolean);
  return { name, texts, paramNames: values.names, takesText: values.takesText, values };
}

function planOne(text: string, [best, ...rest]: readonly Ranked<Intent>[]): MatchedPlan {
  if (best?.isNegated) return unknown(`read the request as turning down ${best.intent.name}`, best.probability);
  if (!best || !isPlausible(best)) return unknown("found no intent that fits", best?.probability ?? 0);
  const action = ({ intent }: Ranked<Intent>) => ({ intent: intent.name, params: intent.values.read(text) });
  return {
    analysis: `The built-in matcher found the request closest to ${best.intent.name}.`,
    actions: [action(best)],
    alternatives: rest.filter(isPlausible).slice(0, MOST_ALTERNATIVES).map(action),
    confidence: rounded(best.probability),
  };
}

function planSeveral(text: string, rank: Rank): MatchedPlan | undefined {
  const requests = requestsIn(text, rank);
  if (requests.length < 2) return undefined;
  const actions = requests.map(({ intent, start }, at) => {
    const part = text.slice(at === 0 ? 0 : start, requests[at + 1]?.start);
    return { intent: intent.name, params: { ...intent.values.readIds(text), ...intent.values.read(part) } };
  });
  return {
    analysis: `The built-in matcher found ${actions.length} requests: ${actions.map(({ intent }) => intent).join(", ")}.`,
    actions,
    alternatives: [],
    confidence: rounded(Math.min(...requests.map(({ probability }) => probability))),
  };
}

/** The clauses that clearly ask for something new. Saying a thing again, with no other id, is the same request. */
function requestsIn(text: string, rank: Rank): (Ranked<Intent> & { start: number })[] {
  const visible = withoutQuotes(text);
  const clauses = clausesOf(visible);
  const wishes = clauses.filter(({ isStatement }) => !isStatement);
  if (wishes.length < 2 || clauses.some(({ negated }) => negated.size > 0)) return [];
  const seen = new Map<Intent, Set<string>>();
  return wishes.flatMap(({ start, end }) => {
    const [best] = rank(visible.slice(start, end));
    if (!best || best.probability < CLEAR) return [];
    const ids = Object.values(best.intent.values.readIds(text.slice(start, end))).join();
    const earlier = seen.get(best.intent);
    if (earlier && (ids === "" || earlier.has("") || earlier.has(ids))) return [];
    seen.set(best.intent, (earlier ?? new Set<string>()).add(ids));
    return [{ ...best, start }];
  });
}

function isPlausible({ probability, isRelated, isNegated }: Ranked<Intent>): boolean {
  return probability >= PLAUSIBLE && isRelated && !isNegated;
}

function unknown(finding: string, confidence: number): MatchedPlan {
  return {
    analysis: `The built-in matcher ${finding}.`,
    actions: [{ intent: "unknown", params: {} }],
    alternatives: [],
    confidence: rounded(confidence),
  };
}

/** Downwards, so that rounding never lifts a plan over a threshold. */
function rounded(probability: number): number {
  return Math.floor(probability * 1000) / 1000;
}
