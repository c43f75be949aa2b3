const SECONDS = /^\d{1,9}(\.\d+)?$/;

/** The wait that a `Retry-After` header asks for, in seconds or until a date. */
export function retryAfterMs(header: string, now: number): number | undefined {
  const waitMs = SECONDS.test(header) ? Number(header) * 1000 : Date.parse(header) - now;
  return waitMs > 0 ? Math.ceil(waitMs) : undefined;
}
