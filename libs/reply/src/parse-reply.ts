import { isDeepStrictEqual } from "node:util";
import { Broken } from "./cursor.ts";
import { type Answer, findAnswers } from "./find-answers.ts";
import { type Found, findValues } from "./find-values.ts";
import { type Fitting, findKey, fit } from "./fit.ts";
import { MAX_DEPTH, readWhole, type Written } from "./read-value.ts";
import { ANY, isRecord, type JsonSchema, type Shape, shapeOf } from "./shape.ts";
import { findProblems, isValid, type Problem } from "./validate.ts";

export type RefusalCode = "cut_off" | "empty" | "no_answer" | "ambiguous" | "invalid" | "filtered" | "too_large";

export interface Parsed {
  readonly ok: true;
  readonly value: unknown;
  readonly repairs: string[];
  /** The value as it was written, before it was fitted to the schema. */
  readonly raw: unknown;
}

export interface Refused {
  readonly ok: false;
  readonly code: RefusalCode;
  /** Words to send back to the model. They name paths and never quote a value. */
  readonly reason: string;
  /** JSON pointers of the required values that are absent or null. Set, like `raw`, when the schema was not met. */
  readonly missing?: string[];
  readonly raw?: unknown;
}

export type ParsedReply = Parsed | Refused;

const MAX_REPLY_LENGTH = 1_000_000;
const MAX_ANSWERS = 100;
const MAX_PROBLEMS_TOLD = 10;
const MAX_LENGTH_FOR_EVERY_PROBLEM = 20_000;
const LONG_NUMBER = /(?:^|[:,[])\s*-?(?:[\d.]{16}|[\d.]+[eE])/;
const HUGE_NUMBER = /[:,[]-?(?:\d{16}|[\d.]+e\+)/;
const KEY_END = /"\s*:/g;

/** Reads a model's reply as a value of the schema. It repairs only what has one reading, and refuses the rest. */
export function parseReply(
  text: string,
  jsonSchema: JsonSchema,
  { finishReason }: { readonly finishReason?: string | null | undefined } = {},
): ParsedReply {
  if (/^(?:length|max_(?:output_)?tokens|model_length)$/i.test(finishReason ?? ""))
    return refuse("cut_off", "it was cut off at the token limit");
  if (/^(?:content_filter|safety|refusal|recitation)$/i.test(finishReason ?? ""))
    return refuse("filtered", "the provider's content filter stopped it");
  if (text.length > MAX_REPLY_LENGTH) return refuse("too_large", `it is longer than ${MAX_REPLY_LENGTH} characters`);
  const value = parseExactly(text);
  if (value !== undefined && isValid(value, jsonSchema)) return { ok: true, value, repairs: [], raw: value };
  return /[^\s\p{Cf}]/u.test(text) ? mend(text, jsonSchema) : refuse("empty", "it is empty");
}

/** `JSON.parse` rounds long numbers and keeps the last of two equal keys, so it is trusted only where there are neither. */
function parseExactly(text: string): unknown {
  if (LONG_NUMBER.test(text)) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return countKeys(value, 0) === (text.match(KEY_END)?.length ?? 0) ? value : undefined;
  } catch {
    // The slower reader names the fault.
    return undefined;
  }
}

function countKeys(value: unknown, depth: number): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth >= MAX_DEPTH) return Number.NaN;
  const members = Object.values(value);
  let count = Array.isArray(value) ? 0 : members.length;
  for (const member of members) count += countKeys(member, depth + 1);
  return count;
}

function mend(text: string, root: JsonSchema): ParsedReply {
  const shape = shapeOf(root);
  const every = text.length <= MAX_LENGTH_FOR_EVERY_PROBLEM;
  const readings: ParsedReply[] = [];
  let stray: unknown;
  for (const { value, keys, repairs } of findIn(text, shape)) {
    if (value instanceof Broken) {
      const wasAnswer =
        value.code !== "invalid" || keys.some((key) => shape.properties.size === 0 || findKey(key, shape));
      if (wasAnswer) return refuse(value.code, explainBroken(value, keys));
      continue;
    }
    const { value: raw, problems, repairs: repeats } = fitTo(value, ANY, root);
    // Validation would pass an id that was rounded to 1.8e19, so such a value is fitted like any other.
    const asWritten = problems.length === 0 && !HUGE_NUMBER.test(JSON.stringify(raw)) && isValid(raw, root);
    if (asWritten) readings.push({ ok: true, value: raw, repairs: [...repairs, ...repeats], raw });
    else {
      const answers = findAnswers(value, shape).slice(0, MAX_ANSWERS + 1);
      readings.push(
        ...answers.map((answer) =>
          readAnswer({ ...answer, repairs: [...repairs, ...answer.repairs] }, raw, root, every),
        ),
      );
      if (answers.length === 0 && isRecord(raw)) stray ??= raw;
    }
    if (readings.length > MAX_ANSWERS) return refuse("too_large", `it holds more than ${MAX_ANSWERS} answers`);
  }
  // An object that is nothing like the answer is still worth a reason that says what it lacks.
  const lacks = readings.length === 0 && stray ? findProblems(stray, root, every) : [];
  return lacks.length > 0 ? { ...refuseProblems(lacks, stray), code: "no_answer" } : choose(readings);
}

function findIn(text: string, { types }: Shape): Found[] {
  const repairs = new Set<string>();
  const whole = readWhole(text, repairs);
  const scalar =
    types.length === 0
      ? /^\s*(?:["\d-]|true|false|null)/.test(text)
      : types.some((type) => !/object|array|null/.test(type));
  if (!(whole instanceof Broken) && (typeof whole === "object" || scalar)) return [{ value: whole, keys: [], repairs }];
  // A reply that was encoded twice, and then lost its outer quotes.
  const unquoted = /^\s*\{(?:\\n|\s)*\\"/.test(text);
  return findValues(unquoted ? `"${text.trim()}"` : text, types.includes("array"));
}

function explainBroken({ code, message }: Broken, keys: readonly string[]): string {
  const key = keys.at(-1)?.slice(0, 60);
  return code === "invalid" ? `it is not valid JSON${key ? ` after the key "${key}"` : ""}: ${message}` : message;
}

function fitTo(written: Written, shape: Shape, root: JsonSchema) {
  const fitting: Fitting = { root, repairs: new Set(), problems: [] };
  return { value: fit(written, shape, fitting), ...fitting };
}

function readAnswer(answer: Answer, raw: unknown, root: JsonSchema, every: boolean): ParsedReply {
  if (answer.objection) return { ...refuse("ambiguous", answer.objection), missing: [], raw };
  const { value, repairs, problems } = fitTo(answer.written, shapeOf(root), root);
  if (problems.length === 0 && isValid(value, root))
    return { ok: true, value, repairs: [...answer.repairs, ...repairs], raw };
  return refuseProblems([...problems, ...findProblems(value, root, every)], raw);
}

function refuseProblems(problems: readonly Problem[], raw: unknown): Refused {
  const sentences = [
    ...new Set(problems.map(({ path, message }) => `${path.slice(0, 200) || "the value"} ${message}`)),
  ];
  const code = problems.some(({ kind }) => kind === "ambiguous") ? "ambiguous" : "invalid";
  const missing = [...new Set(problems.filter(({ kind }) => kind === "missing").map(({ path }) => path))];
  return { ...refuse(code, sentences.slice(0, MAX_PROBLEMS_TOLD).join("; ")), missing, raw };
}

/** Repeats must agree. A failed attempt beside a good one may be its correction, so it counts as disagreement. */
function choose(readings: readonly ParsedReply[]): ParsedReply {
  const [first] = readings;
  if (!first) return refuse("no_answer", "it holds no JSON value that answers the schema");
  const good = readings.find((reading) => reading.ok);
  if (!good || readings.length === 1) return first;
  const agrees = (other: ParsedReply) =>
    other.ok ? isDeepStrictEqual(other.value, good.value) : quotes(other.raw, good.value);
  if (!readings.every(agrees))
    return refuse("ambiguous", "it holds several answers that differ, where exactly one is expected");
  return { ...good, repairs: [...good.repairs, "dropped a repeat of the answer"] };
}

/** Whether a fragment only repeats some of the answer's fields. */
function quotes(fragment: unknown, answer: unknown): boolean {
  return (
    isRecord(fragment) &&
    isRecord(answer) &&
    Object.keys(fragment).every((key) => isDeepStrictEqual(fragment[key], answer[key]))
  );
}

function refuse(code: RefusalCode, cause: string): Refused {
  return { ok: false, code, reason: `The reply cannot be used: ${cause}.` };
}
