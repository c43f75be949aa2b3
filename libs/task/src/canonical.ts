import { stringify } from "safe-stable-stringify";
import { withExactNumbers } from "./json.ts";

/** One spelling for each value, with keys in the order of RFC 8785, for digests and comparisons. */
export function canonicalJson(value: unknown): string {
  return withExactNumbers(stringify(value) ?? "null");
}

export function sameJson(left: unknown, right: unknown): boolean {
  return left === right || canonicalJson(left) === canonicalJson(right);
}
