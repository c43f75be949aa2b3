import { softmax, trainClassifier } from "./classifier.ts";
import { clausesOf } from "./clauses.ts";
import { createEvidence, type Wording } from "./evidence.ts";

export interface Ranked<T> {
  readonly intent: T;
  readonly probability: number;
  /** The text shares enough with the intent to be about it. */
  readonly isRelated: boolean;
  readonly isNegated: boolean;
}

const SHARPNESS = 1.2;
const SUPPORT_WEIGHT = 0.8;
/** With this many texts for each intent, shared terms count half as much as with none. */
const HALF_TRUST_TEXTS = 10;
const NEGATED_FACTOR = 0.2;

/** Orders intents by their probability. What is missing from a total of 1 is the chance that none is meant. */
export function createRanker<T extends Wording>(intents: readonly T[]): (text: string) => Ranked<T>[] {
  const classify = trainClassifier(intents.map(({ texts }) => texts));
  const known = intents.map((intent) => ({ intent, evidence: createEvidence(intent) }));
  const textsEach = intents.flatMap(({ texts }) => texts).length / intents.length;
  const trust = HALF_TRUST_TEXTS / (HALF_TRUST_TEXTS + textsEach);

  return (text) => {
    const clauses = clausesOf(text);
    const supports = known.map(({ evidence }) => evidence.support(clauses));
    const scores = classify(text).map((score, at) => SHARPNESS * score + SUPPORT_WEIGHT * trust * (supports[at] ?? 0));
    const shares = softmax(scores);
    return known
      .map(({ intent, evidence }, at) => {
        const related = 1 / (1 + Math.exp(-(supports[at] ?? 0)));
        const probability = (shares[at] ?? 0) * related;
        const isNegated = probability > 0.01 && evidence.isNegated(clauses);
        return {
          intent,
          probability: probability * (isNegated ? NEGATED_FACTOR : 1),
          isRelated: related >= 0.5,
          isNegated,
        };
      })
      .sort((a, b) => b.probability - a.probability);
  };
}
