import { readFile } from "node:fs/promises";
import { Fault, type FaultCode, messageOfError } from "@plancommit/task";

export const OPERATOR_FILE = "plancommit.yaml";

/** Bytes that are not UTF-8 are refused, since a guess at them would change a prompt or a rule unseen. */
export async function readText(path: string, code: FaultCode): Promise<string> {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
  } catch (cause) {
    const advice = isMissing(cause)
      ? "Run this in a project's folder, or start one with `plancommit init`."
      : undefined;
    const reason = cause instanceof TypeError ? "Save it as UTF-8." : (advice ?? messageOfError(cause));
    throw new Fault(code, `${path} ${advice ? "does not exist" : "cannot be read"}. ${reason}`, { cause });
  }
}

export function isMissing(error: unknown): boolean {
  return error instanceof Error && "code" in error && (error.code === "ENOENT" || error.code === "ENOTDIR");
}
