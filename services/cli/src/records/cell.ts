import { fitScalar } from "@plancommit/reply/fit-scalar";
import type { Shape } from "@plancommit/reply/shape";
import { type Json, numberFrom, parseJson } from "@plancommit/task/json";
import type { Checked } from "@plancommit/workflow/workflow";
import { Decimal } from "decimal.js";
import { jsonText, shortened } from "../terminal.ts";

/** How a file spells what has two readings. Where this does not say, such a value is refused. */
export interface Spelling {
  readonly decimal?: "point" | "comma" | undefined;
  readonly dates?: "dmy" | "mdy" | undefined;
}

const NUMBERS = {
  point: /^([-+]?)(0|[1-9]\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|(?=\.))(?:\.(\d+))?$/,
  comma: /^([-+]?)(0|[1-9]\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+|(?=,))(?:,(\d+))?$/,
};
const NUMERIC_DATE = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/;
const ROUNDED_BY_SPREADSHEET = /^-?\d(?:[.,]\d+)?E\+[1-9]\d$/;
const WITH_EXPONENT = /^-?\d(?:\.\d+)?e[-+]?\d\d?$/i;

/** The value of the schema's type that a text means. Text stays text wherever the schema allows it. */
export function readCell(text: string, shape: Shape, spelling: Spelling): Checked<Json> {
  const no = (why: string) => ({ ok: false, reason: `${jsonText(shortened(text, 40))} ${why}` }) as const;
  const fitted = (written: string) => fitScalar(written, shape, { key: "", currency: undefined }) as Json | undefined;
  const takes = (type: string) => shape.types.includes(type);

  if (ROUNDED_BY_SPREADSHEET.test(text)) return no("has lost digits in a spreadsheet. Format the column as text.");
  if (shape.schema.format === "date") {
    const value = fitted(inIsoOrder(text, spelling));
    const advice = NUMERIC_DATE.test(text) && !spelling.dates ? ", or add --dates dmy or --dates mdy" : "";
    return value ? { ok: true, value } : no(`is not one certain date. Write it as 2026-03-05${advice}.`);
  }
  if (takes("string") || shape.types.length === 0) return { ok: true, value: fitted(text) ?? text };
  if (takes("number") || takes("integer")) {
    const [digits, another] = readings(text, spelling, !takes("number"));
    if (another) return no(`may be ${digits} or ${another}. Add --decimal point or --decimal comma.`);
    return digits ? { ok: true, value: numberFrom(digits) } : no("is not a plain number, such as 1234.5.");
  }
  const value = takes("boolean") ? fitted(text) : asJson(text);
  return value === undefined
    ? no(takes("boolean") ? "is neither true nor false." : "is not JSON.")
    : { ok: true, value };
}

/** Each number that the text can mean, as JSON spells it. */
function readings(text: string, { decimal }: Spelling, whole: boolean): string[] {
  const plain = text.normalize("NFKC").replace("−", "-");
  if (WITH_EXPONENT.test(plain)) return [new Decimal(plain).toFixed()];
  const found = (decimal ? [NUMBERS[decimal]] : Object.values(NUMBERS)).flatMap((spelling) => {
    const [match, sign, units = "", fraction = ""] = spelling.exec(plain) ?? [];
    if (!match) return [];
    const decimals = /[1-9]/.test(fraction) ? `.${fraction}` : "";
    return `${sign === "-" ? "-" : ""}${units.replace(/\D/g, "") || "0"}${decimals}`;
  });
  const integers = found.filter((digits) => !digits.includes("."));
  return [...new Set(whole && integers.length > 0 ? integers : found)];
}

function inIsoOrder(text: string, { dates }: Spelling): string {
  return dates ? text.replace(NUMERIC_DATE, dates === "dmy" ? "$4-$3-$1" : "$4-$1-$3") : text;
}

function asJson(text: string): Json | undefined {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
