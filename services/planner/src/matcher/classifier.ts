import { createFeatureSpace, type Vector } from "./features.ts";

const EPOCHS = 5;
const FIRST_RATE = 4;
/** Smaller errors are skipped, so a step changes a few classes and not all. */
const LEAST_ERROR = 0.005;

/** Trains a softmax regression on each class's texts. The result gives a text's score for each class. */
export function trainClassifier(classes: readonly (readonly string[])[]): (text: string) => Float64Array {
  const space = createFeatureSpace(classes.flat());
  const labels = classes.flatMap((texts, label) => texts.map(() => label));
  const samples = space.vectors.map((vector, at) => ({ vector, label: labels[at] ?? 0 }));
  const model = { width: classes.length, weights: new Float32Array(space.size * classes.length) };

  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = FIRST_RATE * (1 - epoch / EPOCHS);
    for (const { vector, label } of shuffled(samples, epoch)) learn(model, vector, label, rate);
  }
  return (text) => score(model, space.vectorOf(text));
}

export function softmax(scores: Float64Array): Float64Array {
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  const powers = scores.map((value) => Math.exp(value - highest));
  const total = powers.reduce((a, b) => a + b, 0);
  return powers.map((power) => power / total);
}

interface Model {
  readonly width: number;
  /** One row of `width` classes for each feature. */
  readonly weights: Float32Array;
}

function score({ width, weights }: Model, { ids, values }: Vector): Float64Array {
  const scores = new Float64Array(width);
  for (let at = 0; at < ids.length; at++) {
    const row = (ids[at] ?? 0) * width;
    const value = values[at] ?? 0;
    for (let label = 0; label < width; label++) {
      scores[label] = (scores[label] ?? 0) + value * (weights[row + label] ?? 0);
    }
  }
  return scores;
}

function learn(model: Model, vector: Vector, rightLabel: number, rate: number): void {
  const { width, weights } = model;
  const { ids, values } = vector;
  softmax(score(model, vector)).forEach((probability, label) => {
    const error = Number(label === rightLabel) - probability;
    if (Math.abs(error) < LEAST_ERROR) return;
    for (let at = 0; at < ids.length; at++) {
      const cell = (ids[at] ?? 0) * width + label;
      weights[cell] = (weights[cell] ?? 0) + rate * error * (values[at] ?? 0);
    }
  });
}

/** The same order for the same seed, so every replica learns the same weights. */
function shuffled<T>(items: readonly T[], seed: number): T[] {
  let state = seed + 1;
  const keyed = items.map((item) => {
    state = (state * 48_271) % 2_147_483_647;
    return { item, key: state };
  });
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}
