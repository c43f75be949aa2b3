import { Decimal } from "decimal.js";
import { CURRENCY, currenciesOf, groupsWithCommas } from "./currencies.ts";
import { exactNumber } from "./exact-number.ts";
import { findDates, findNumbers } from "./mentions.ts";
import { cached, type Shape } from "./shape.ts";

/** What the surroundings of a value say about how to read it. */
export interface Setting {
  readonly key: string;
  /** The ISO code in a currency field beside or above the value. */
  readonly currency: string | undefined;
}

const YES = "true yes y 1 是 是的 对 对的 真 要 需要";
const NO = "false no n 0 否 不 不是 不对 假 不要 不需要 不用 无需";
const BOOLEANS = new Map([YES, NO].flatMap((words) => words.split(" ").map((word) => [word, words === YES] as const)));
const SIGNS = new RegExp(CURRENCY, "gi");
const MONEY_KEY =
  /amount|price|total|cost|fee|credit|refund|balance|budget|pay|sum|value|limit|charge|salary|金额|价|费|款/i;
const MINOR_UNIT_KEY = /cents|minor|pence|fen\b/i;
const COUNT_KEY = /quantity|qty|count|units|数量/i;
const COUNT_UNIT = / ?(?:pcs|pieces?|units?|items?|[个件台份张只])$/i;
const labels = new WeakMap<readonly unknown[], Map<string, unknown>>();

/** The one value of this shape that a text can mean, or nothing. */
export function fitScalar(written: string, shape: Shape, setting: Setting): unknown {
  const text = written
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  const label = shape.values && findLabel(text, shape.values);
  if (label !== undefined) return label;
  if (shape.types.includes("string")) return shape.schema.format === "date" ? fitDate(text) : undefined;
  const numeric = shape.types.includes("number") || shape.types.includes("integer");
  const number = numeric && text.length <= 100 ? fitNumber(text, shape, setting) : undefined;
  return (
    number ?? (shape.types.includes("boolean") ? BOOLEANS.get(text.toLowerCase().replace(/[.。]$/, "")) : undefined)
  );
}

/** The label that differs from the text only in case and separators, if there is just one. */
export function findLabel(text: string, values: readonly unknown[]): unknown {
  const byFold = cached(labels, values, () => {
    const index = new Map<string, unknown>();
    for (const value of values)
      if (value !== null) index.set(fold(String(value)), index.has(fold(String(value))) ? undefined : value);
    return index;
  });
  return byFold.get(fold(text));
}

/** Drops case, width and separators. A dash at either end or between digits has a meaning (`A-`, `1-2`), so it stays. */
export function fold(name: string): string {
  const plain = name
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .toLowerCase();
  return plain.replace(/[\s_-]+/g, (gap, at: number) => {
    const around = plain.charAt(at - 1) + plain.charAt(at + gap.length);
    return around.length < 2 || /\d\d/.test(around) ? gap : "";
  });
}

function fitDate(text: string): string | undefined {
  const [weekday = "", name] = /^(sun|mon|tue|wed|thu|fri|sat)[a-z]*,? /i.exec(text) ?? [];
  const spelled = text.slice(weekday.length).replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, "$1-$2-$3");
  const [date] = findDates(spelled);
  if (date?.start !== 0 || date.end !== spelled.length) return undefined;
  // A weekday that contradicts the date leaves two readings.
  return !name || new Date(date.value).toUTCString().toLowerCase().startsWith(name.toLowerCase())
    ? date.value
    : undefined;
}

function fitNumber(text: string, shape: Shape, setting: Setting): number | undefined {
  if (text.endsWith("%")) return fitPercent(text.slice(0, -1).trim(), shape, setting);
  const signs = text.match(SIGNS) ?? [];
  const currencies = signs.reduce(
    (left: readonly string[] | undefined, sign) => currenciesOf(sign).filter((code) => left?.includes(code) ?? true),
    setting.currency ? [setting.currency] : undefined,
  );
  if (signs.length > 0 && (!currencies?.length || !takesMoney(setting, currencies))) return undefined;
  if (!separatorsAreClear(text, shape, currencies)) return undefined;

  const bare = (COUNT_KEY.test(setting.key) ? text.replace(COUNT_UNIT, "") : text).replace(/^\+(?=\d)/, "");
  const digits = /^\d{1,3}(?: \d{3})+(?:[.,]\d\d?)?(?: ?\D+)?$/.test(bare) ? bare.replace(/ (?=\d)/g, "") : bare;
  // Leading zeros mark an id, which a number would not keep.
  if (/^\D*0\d/.test(digits)) return undefined;
  if (/^-?\d+(?:\.\d+)?e[-+]?\d+$/i.test(digits)) {
    return Math.abs(Number(digits)) > Number.MAX_SAFE_INTEGER ? undefined : exactNumber(digits);
  }
  const [number] = findNumbers(digits);
  return number?.start === 0 && number.end === digits.length ? number.value : undefined;
}

/** A share of an unknown total is no amount, so a percentage fits only a field that is itself a share. */
function fitPercent(digits: string, { schema }: Shape, { key }: Setting): number | undefined {
  if (!/^\d+(?:\.\d+)?$/.test(digits)) return undefined;
  if (schema.maximum === 1 || schema.exclusiveMaximum === 1) return exactNumber(new Decimal(`${digits}e-2`).toFixed());
  return /percent|pct/i.test(key) ? exactNumber(digits) : undefined;
}

function takesMoney({ key, currency }: Setting, currencies: readonly string[]): boolean {
  const [named] = currenciesOf(/[_ -]([a-z]{3})$/i.exec(key)?.[1] ?? /[a-z]([A-Z][a-zA-Z]{2})$/.exec(key)?.[1] ?? "");
  if (MINOR_UNIT_KEY.test(key) || COUNT_KEY.test(key.replace(/discount/i, ""))) return false;
  return named ? currencies.includes(named) : currency !== undefined || MONEY_KEY.test(key);
}

/** `1,250` and `1.250` are each 1250 in some places and 1.25 in others. */
function separatorsAreClear(text: string, { types }: Shape, currencies: readonly string[] | undefined): boolean {
  const whole = !types.includes("number");
  const english = currencies?.every(groupsWithCommas) ?? false;
  if (/^\D*\d{1,3},\d{3}\D*$/.test(text)) return english || (whole && !currencies);
  if (/^\D*[1-9]\d{0,2}\.\d{3}\D*$/.test(text)) return !whole && !currencies?.includes("EUR");
  if (/^\D*\d+,\d\d?\D*$/.test(text)) return currencies?.includes("EUR") ?? false;
  return true;
}
