import { Fault, type Json, nestsDeeperThan, parseJson } from "@plancommit/task";
import { duration } from "@plancommit/workflow/duration";
import type { Limits } from "@plancommit/workflow/operator/limits";
import { type Path, pathText } from "@plancommit/workflow/problem";
import type { z } from "zod";

const UTF8 = new TextDecoder("utf-8", { fatal: true });
const MAX_ISSUES = 5;

export function readJson(bytes: Uint8Array, limits: Limits): Json {
  if (bytes.length > limits.body_bytes) throw tooLarge(limits);
  let text: string;
  try {
    text = UTF8.decode(bytes);
  } catch {
    throw new Fault("request_malformed", "The body is not UTF-8.");
  }
  return readJsonText(text, limits, "The body");
}

export function readJsonText(text: string, { nesting }: Limits, what: string): Json {
  if (nestsDeeperThan(text, nesting)) {
    throw new Fault("too_deep", `${what} nests more than ${nesting} deep (limits.nesting).`);
  }
  try {
    return parseJson(text);
  } catch (error) {
    // The parser's own message quotes the text, which must not reach a public event.
    const where = / at position \d+/.exec(String(error))?.[0];
    throw new Fault("request_malformed", `${what} is not valid JSON${where ?? ""}.`);
  }
}

export function tooLarge({ body_bytes }: Limits): Fault {
  return new Fault("too_large", `The body is larger than ${body_bytes} bytes (limits.body_bytes).`);
}

export function checkRequest<T>(schema: z.ZodType<T>, value: unknown, under: Path = []): T {
  const checked = schema.safeParse(value);
  if (checked.success) return checked.data;
  const issues = checked.error.issues.slice(0, MAX_ISSUES).map(({ path, message }) => {
    const field = pathText([...under, ...(path as Path)]);
    return `${field && `${field}: `}${message}`.slice(0, 300);
  });
  throw new Fault("request_invalid", `${issues.join("; ")}.`);
}

export function durationMs(field: string, text: string): number {
  return checkRequest(duration, text, [field]);
}
