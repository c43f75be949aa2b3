import { Stop } from "../exit.ts";

export interface Mistake {
  readonly line: number;
  readonly message: string;
}

const MOST_SHOWN = 20;

export function refuse(path: string, mistakes: readonly Mistake[]): never {
  const lines = mistakes.slice(0, MOST_SHOWN).map(({ line, message }) => `${path}:${line}: ${message}`);
  const more = mistakes.length > MOST_SHOWN ? [`… and ${mistakes.length - MOST_SHOWN} more.`] : [];
  throw new Stop("usage", [...lines, ...more, "No row was used."].join("\n"));
}
