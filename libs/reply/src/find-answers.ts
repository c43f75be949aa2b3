import { Broken } from "./cursor.ts";
import { COMMENTARY, findKey } from "./fit.ts";
import { Fields, MAX_DEPTH, readWhole, type Written } from "./read-value.ts";
import type { Shape } from "./shape.ts";

export interface Answer {
  readonly written: Written;
  /** How the answer was reached from the outermost value. */
  readonly repairs: readonly string[];
  /** Why its envelope forbids using it as it stands. */
  readonly objection?: string | undefined;
}

const ENVELOPE_KEY =
  /^(?:type|name|id|role|status|ok|success|code|model|index|version|title|description|required|additionalProperties|finish_reason|usage|function|tool)$/i;
const NOT_THE_ANSWER =
  /example|sample|draft|reject|previous|prior|^old|original|error|invalid|wrong|default|alternat|^(?:do_?)?not|don'?t|avoid|草稿|示例/i;
const JSON_TYPE = /^(?:string|number|integer|boolean|object|array)$/;

/** The parts of a value that are meant as the answer: itself, or what it wraps. Other JSON, such as a quoted result, gives none. */
export function findAnswers(written: Written, shape: Shape, depth = 0): Answer[] {
  if (depth > MAX_DEPTH) return [];
  if (shape.properties.size === 0) return [{ written, repairs: [] }];
  const within = (inner: Written, repair: string, objection?: string) =>
    findAnswers(inner, shape, depth + 1).map((answer) => ({
      written: answer.written,
      repairs: [repair, ...answer.repairs],
      objection: answer.objection ?? objection,
    }));

  if (typeof written === "string") {
    const repairs = new Set<string>();
    const inner = /^\s*[[{]/.test(written) ? readWhole(written, repairs) : null;
    return inner instanceof Broken
      ? []
      : within(inner, ["decoded JSON that was sent as a string", ...repairs].join("; "));
  }
  if (Array.isArray(written)) {
    const objection = written.length > 1 ? "it is a list of several items, where one object is expected" : undefined;
    return written.flatMap((item) => within(item, "took the only item of a list", objection));
  }
  if (!(written instanceof Fields) || echoesSchema(written, shape)) return [];
  if (
    resembles(
      written.entries.map(([key]) => key),
      shape,
    )
  )
    return [{ written, repairs: [] }];
  const contents = written.entries.filter(
    ([key, value]) => value !== null && !ENVELOPE_KEY.test(key) && !COMMENTARY.test(key),
  );
  return written.entries.flatMap(([key, value]) => {
    if (COMMENTARY.test(key) || NOT_THE_ANSWER.test(key)) return [];
    const objection =
      contents.length > 1 || contents.some(([other]) => other !== key)
        ? "its answer is wrapped in an object with other keys"
        : undefined;
    return within(value, `unwrapped "${key.slice(0, 60)}"`, objection);
  });
}

/** Whether an object with these keys is an attempt at the answer: it has only the schema's keys, or most of those required. */
function resembles(keys: readonly string[], shape: Shape): boolean {
  const known = keys.flatMap((key) => findKey(key, shape) ?? []);
  const required = shape.required.filter((key) => known.includes(key));
  return (
    known.length === keys.length ||
    required.length > shape.required.length / 2 ||
    (shape.required.length === 0 && known.length > 0)
  );
}

function echoesSchema({ entries }: Fields, shape: Shape): boolean {
  const describesField = ([key, value]: Fields["entries"][number]) =>
    value instanceof Fields &&
    !shape.properties.get(key)?.properties.has("type") &&
    value.entries.some(([keyword, type]) => keyword === "type" && typeof type === "string" && JSON_TYPE.test(type)) &&
    !value.entries.some(([keyword]) => keyword === "value" || keyword === "text");
  return entries.filter(describesField).length > entries.length / 2;
}
