import type { History } from "@plancommit/store/audit/histories";
import { escapeText, type Row } from "@plancommit/store/audit/rows";
import { ExactNumber, isJsonObject, type Json, parseJson, stringifyJson } from "@plancommit/task";
import { MASK, type Mask } from "./mask.ts";

/** The keys under which events hold people's, models' and tools' words and values. The rest are names and figures. */
const CONTENT = new Set([
  ...["input", "session", "origin", "variables", "assigned", "params", "args", "result", "output", "replies"],
  ...["analysis", "reason", "message", "comment", "text", "question", "changed", "blocked", "faults", "fallback"],
  ...["path", "repairs", "key", "amount"],
]);

/** Errs on the side of yes. */
const MAY_NOT_FIT = /\\u(?:0000|d[89a-f])|[:,[]-?(?:[\d.]+[eE][+-]?\d{4}|[\d.]{1000})/;
/** Well inside the range of Postgres's `numeric`. */
const HUGE = /[eE][+-]?\d{4}|[\d.]{1000}/;

/** What analysts are to see in place of those events that they cannot see as they are. */
export function copiesOf(
  { id, events }: History,
  mask: Mask | undefined,
): { copies: Row<"copies">[]; hasEscapes: boolean } {
  const copies: Row<"copies">[] = [];
  let hasEscapes = false;
  for (const { seq, type, content } of events) {
    const fits = content === null || !MAY_NOT_FIT.test(content);
    if (content === null || (fits && !mask)) continue;
    const data = withoutRawText(type, parseJson(content));
    const masked = mask ? maskContent(data, mask) : data;
    const [plain, shown] = [stringifyJson(masked), stringifyJson(escaped(masked))];
    hasEscapes ||= shown !== plain;
    if (shown !== (fits ? stringifyJson(data) : content)) copies.push({ taskId: id, seq, content: shown });
  }
  return { copies, hasEscapes };
}

/** Prompts and replies have a view of their own, so a copy need not repeat them. */
function withoutRawText(type: string, data: Json): Json {
  return type === "model.called" && isJsonObject(data) ? { ...data, messages: null, reply: null } : data;
}

function maskContent(value: Json, mask: Mask): Json {
  if (Array.isArray(value)) return value.map((item) => maskContent(item, mask));
  if (!isJsonObject(value)) return value;
  const entries = Object.entries(value);
  return Object.fromEntries(entries.map(([key, item]) => [key, (CONTENT.has(key) ? hidden : maskContent)(item, mask)]));
}

function hidden(value: Json, mask: Mask): Json {
  if (typeof value === "string") return mask.hidesAll ? MASK : mask.hide(value);
  if (typeof value === "number" || value instanceof ExactNumber)
    return hidden(`${value}`, mask) === `${value}` ? value : MASK;
  if (Array.isArray(value)) return value.map((item) => hidden(item, mask));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item], index) => {
      if (mask.fields.has(key)) return [key, MASK];
      // A value may serve as a key. The index keeps two such keys apart.
      const shownKey = mask.hide(key);
      return [shownKey === key ? key : `${shownKey} ${index}`, hidden(item, mask)];
    }),
  );
}

function escaped(value: Json): Json {
  if (typeof value === "string") return escapeText(value);
  if (value instanceof ExactNumber) return HUGE.test(value.digits) ? value.digits : value;
  if (Array.isArray(value)) return value.map(escaped);
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [escapeText(key), escaped(item)]));
}
