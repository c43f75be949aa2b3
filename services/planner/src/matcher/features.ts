import { stem, wordsOf } from "./words.ts";

/** A sparse vector of length at most 1. */
export interface Vector {
  readonly ids: Int32Array;
  readonly values: Float32Array;
}

export interface FeatureSpace {
  readonly size: number;
  /** The vectors of the texts that the space was made from. */
  readonly vectors: readonly Vector[];
  vectorOf(text: string): Vector;
}

const GRAM_LENGTHS = [3, 4];
const GRAM_WEIGHT = 0.5;
const UNSEEN = -1;

/** TF-IDF over stems, pairs of neighbouring stems, and runs of letters, which survive a typing mistake. */
export function createFeatureSpace(texts: readonly string[]): FeatureSpace {
  const index = new Map<string, number>();
  const weights: number[] = [];
  const learn = (feature: string) => {
    if (!index.has(feature)) index.set(feature, weights.push(feature.startsWith("#") ? GRAM_WEIGHT : 1) - 1);
    return lookUp(feature);
  };
  const lookUp = (feature: string) => index.get(feature) ?? UNSEEN;

  const knownWords = new Map<string, Word>();
  const documents = texts.map((text) => {
    const words = wordsOf(text).map((spelling) => {
      const word = knownWords.get(spelling) ?? readWord(spelling, learn);
      knownWords.set(spelling, word);
      return word;
    });
    return idsOf(words, learn);
  });

  const counts = new Int32Array(index.size);
  for (const ids of documents) for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
  const scales = weights.map((weight, id) => weight * (1 + Math.log((1 + texts.length) / (1 + (counts[id] ?? 0)))));

  return {
    size: index.size,
    vectors: documents.map((ids) => toVector(ids, scales)),
    vectorOf(text) {
      const words = wordsOf(text).map((spelling) => knownWords.get(spelling) ?? readWord(spelling, lookUp));
      return toVector(idsOf(words, lookUp), scales);
    },
  };
}

interface Word {
  readonly stem: string;
  readonly ids: readonly number[];
}

function readWord(spelling: string, idOf: (feature: string) => number): Word {
  const padded = `<${spelling}>`;
  const root = stem(spelling);
  const ids = [idOf(root)];
  for (const length of GRAM_LENGTHS) {
    for (let at = 0; at + length <= padded.length; at++) ids.push(idOf(`#${padded.slice(at, at + length)}`));
  }
  return { stem: root, ids };
}

function idsOf(words: readonly Word[], idOf: (feature: string) => number): Int32Array {
  const ids = new Set<number>();
  let previous = "";
  for (const word of words) {
    for (const id of word.ids) ids.add(id);
    ids.add(idOf(`${previous} ${word.stem}`));
    previous = word.stem;
  }
  ids.delete(UNSEEN);
  return new Int32Array([...ids]);
}

function toVector(ids: Int32Array, scales: readonly number[]): Vector {
  const values = new Float32Array(ids).map((id) => scales[id] ?? 0);
  const length = Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return { ids, values: values.map((value) => value / length) };
}
