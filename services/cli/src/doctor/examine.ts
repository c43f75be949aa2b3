import { messageOfError } from "@plancommit/task/fault";

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  readonly found: string;
  readonly fix?: string;
}

export const PATIENCE_MS = 5000;

/** A probe says what it found, or throws what is wrong. */
export async function examine(name: string, fix: string, probe: () => Promise<string> | string): Promise<Check> {
  try {
    return { name, ok: true, found: await probe() };
  } catch (error) {
    // `fetch` keeps its reason in the cause.
    const reason = error instanceof TypeError && error.cause ? error.cause : error;
    return { name, ok: false, found: messageOfError(reason) || "It cannot be reached.", fix };
  }
}
