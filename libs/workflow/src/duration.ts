import { z } from "zod";

export const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const SPELLING = /^\d{1,9}(?:\.\d+)? ?(ms|s|m|h|d)$/;
const error = "expected a duration with its unit, such as 500ms, 2s, 5m, 24h or 30d";

/** A span of time as people write it, in milliseconds. A bare number is refused, since its unit would be a guess. */
export const duration = z
  .string({ error })
  .regex(SPELLING, { error })
  .transform((text) => Math.round(Number.parseFloat(text) * (UNIT_MS[text.replace(/^[\d. ]+/, "")] ?? 0)));
