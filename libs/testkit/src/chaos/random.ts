import { hash } from "node:crypto";

export interface Random {
  /** From 0 up to, and not including, the bound. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
}

/** The same numbers for the same seed and name, whatever else draws meanwhile. */
export function seededRandom(seed: number, name: string): Random {
  let drawn = 0;
  const below = (bound: number) =>
    Number.parseInt(hash("sha256", `${seed} ${name} ${drawn++}`).slice(0, 12), 16) % bound;
  return { below, pick: <T>(items: readonly T[]) => items[below(items.length)] as T };
}
