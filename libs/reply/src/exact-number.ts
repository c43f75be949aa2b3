import { Decimal } from "decimal.js";

/** The double that these digits name, or nothing if it would name another number. */
export function exactNumber(digits: string): number | undefined {
  const value = Number(digits);
  if (!Number.isFinite(value)) return undefined;
  const scientific = /e/i.test(digits);
  if (!scientific && digits.length <= 15) return value;
  // Past 2^53 neighbouring ids share a double, so even one that happens to fit cannot be trusted.
  if (!scientific && Math.abs(value) > Number.MAX_SAFE_INTEGER) return undefined;
  return new Decimal(digits).equals(value) ? value : undefined;
}
