import type { Review } from "@plancommit/api/review";
import { stringifyJson } from "@plancommit/task/json";
import { words } from "../ui/format.ts";

const EXCERPT_LENGTH = 200;

export function titleOf({ plan }: Review): string {
  const intents = plan?.actions.map(({ intent }) => (intent === "unknown" ? "Not understood" : words(intent)));
  return intents?.join(", ") || "No plan";
}

/** The longest text of the input is most likely what its sender wrote. */
export function excerptOf({ input }: Review): string {
  const texts = Object.values(input).filter((value) => typeof value === "string");
  const [longest = stringifyJson(input)] = texts.sort((left, right) => right.length - left.length);
  return longest.slice(0, EXCERPT_LENGTH);
}

export function irreversibleCalls({ calls }: Review): Review["calls"] {
  return calls.filter(({ effect }) => effect === "irreversible");
}

export function claimOf({ claim }: Review, now: number): Review["claim"] {
  return claim && Date.parse(claim.until) > now ? claim : undefined;
}
