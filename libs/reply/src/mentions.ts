import { CURRENCY } from "./currencies.ts";
import { exactNumber } from "./exact-number.ts";
import { ENGLISH_NUMERAL, HAN_NUMERAL, readEnglishNumeral, readHanDigits, readHanNumeral } from "./number-words.ts";
import { findWrittenDates, narrow } from "./written-dates.ts";

/** `text.slice(start, end)` is how the value was written. */
export interface Mention<Value> {
  readonly value: Value;
  readonly start: number;
  readonly end: number;
}

/** The span of an amount of money includes its currency. */
export interface NumberMention extends Mention<number> {
  readonly money: boolean;
}

const EXPONENTS: Record<string, number> = {
  ...{ k: 3, m: 6, bn: 9, hundred: 2, thousand: 3, million: 6, billion: 9 },
  ...{ 百: 2, 千: 3, 万: 4, 萬: 4, 十万: 5, 百万: 6, 千万: 7, 亿: 8, 億: 8, 万亿: 12 },
};
const SCALE = String.raw`(?:k|m|bn| (?:hundred|thousand|million|billion))\b| ?(?:[十百千]万|万亿|[百千万萬亿億])(?![克米瓦])`;
const NUMBER = new RegExp(
  String.raw`(?<minus>(?<![a-z\d-])[-−负])?(?<before>(?<![a-z])(?![元块圆円])${CURRENCY} ?)?(?<innerMinus>(?<=[$€£¥])-)?` +
    String.raw`(?:(?<digits>(?:(?<![\p{L}\d.])\.)?\d+(?:[.,]\d+)*)(?<scale>${SCALE})?|(?<english>${ENGLISH_NUMERAL})|` +
    `(?<han>${HAN_NUMERAL}+)(?:点(?<decimals>[零一二三四五六七八九]+)(?![十刻分])(?<hanScale>[万亿])?)?)` +
    String.raw`(?<after> ?${CURRENCY}(?![a-z]|(?<=[$€£¥￥])\d)(?:(?<=[元块])(?<tenths>[1-9一二两三四五六七八九])(?:[毛角]|(?![\p{L}\d])))?)?`,
  "giu",
);
const JOINED_BEFORE = /(?:[a-z\d_]|[a-z\d]-|\d[:/]|\d[万千百亿]|[几数第]|分之|星期|周)$/i;
const JOINED_AFTER = /^(?:[a-z\d_@]|[-:/]\d|[多几余十百儿]|分之|千(?![克米瓦]))/i;
const UNIT = /^(?:x|pcs?|[kmc]?[gml]|lbs?|oz|ft|[kmgt]b|h|hrs?|mins?|m?s|days?)\b/;
const MEASURE = /^[个件张台份次天位名本只箱瓶套条笔单人年岁盒包双间晚辆杯支部]/;

/** The numbers in English or Chinese text that have one reading. Digits in an id, a date or a time are not numbers. */
export function findNumbers(text: string): NumberMention[] {
  const plain = withoutDates(narrow(text));
  return [...plain.matchAll(NUMBER)].flatMap((match) => readMatch(plain, match));
}

/** The days that the text names in full and with one reading, as `2026-03-05`. */
export function findDates(text: string): Mention<string>[] {
  return findWrittenDates(narrow(text)).flatMap(({ value, start, end }) =>
    value && !value.startsWith("-") ? [{ value, start, end }] : [],
  );
}

function withoutDates(text: string): string {
  let plain = "";
  for (const { start, end } of findWrittenDates(text))
    plain += text.slice(plain.length, start).padEnd(end - plain.length, "|");
  return plain + text.slice(plain.length);
}

function readMatch(text: string, match: RegExpExecArray): NumberMention[] {
  const { minus, innerMinus, before, after, digits, han, scale, hanScale, tenths } = match.groups ?? {};
  const [start, end] = [match.index, match.index + match[0].length];
  const [left, right] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 6)];
  const money = Boolean(before || after);
  if (!before && JOINED_BEFORE.test(left) && !/(?:^|\W)x$/.test(left)) return [];
  if (JOINED_AFTER.test(right) && !UNIT.test(right)) return [];
  // Alone, these characters are mostly parts of words: 一下, 十分, 一块儿.
  if (han === match[0] && han.length === 1 && text.length > 1 && !MEASURE.test(right)) return [];
  if (digits?.includes(",") && !money && isList(digits, left, right))
    return splitList(digits, start + (minus ? 1 : 0), minus);

  const decimal = readDecimal(match.groups ?? {});
  if (decimal === undefined || (tenths && decimal.includes("."))) return [];
  // `5m` is metres or minutes unless it is money.
  const exponent =
    /^m$/i.test(scale ?? "") && !money ? 0 : (EXPONENTS[(scale ?? hanScale ?? "").trim().toLowerCase()] ?? 0);
  const value = exactNumber(`${decimal}${tenths ? `.${readHanDigits(tenths)}` : ""}${exponent ? `e${exponent}` : ""}`);
  if (value === undefined || (scale === "M" && !money)) return [];
  return [
    {
      value: (minus || innerMinus) && value ? -value : value,
      start,
      end: scale === "m" && !money ? end - 1 : end,
      money,
    },
  ];
}

function readDecimal({ digits, english, han = "", decimals }: Record<string, string | undefined>): string | undefined {
  if (english) return readEnglishNumeral(english)?.toString();
  if (digits) return ungroup(digits);
  const whole = readHanNumeral(han)?.toString();
  return whole && decimals ? `${whole}.${readHanDigits(decimals)}` : whole;
}

function ungroup(digits: string): string | undefined {
  if (/^\d*(?:\.\d+)?$/.test(digits)) return digits;
  if (/^[1-9]\d{0,2}(?:(?:,\d{3})*|(?:,\d\d)+),\d{3}(?:\.\d+)?$/.test(digits)) return digits.replaceAll(",", "");
  if (/^(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+),\d\d?$/.test(digits)) return digits.replaceAll(".", "").replace(",", ".");
  return undefined;
}

/** A tool's JSON writes lists with no space after the comma. */
function isList(digits: string, left: string, right: string): boolean {
  return left.endsWith("[") || right.startsWith("]") || ungroup(digits) === undefined;
}

function splitList(digits: string, offset: number, minus: string | undefined): NumberMention[] {
  return [...digits.matchAll(/[^,]+/g)].flatMap(({ 0: item, index }) => {
    const sign = minus && index === 0 ? "-" : "";
    const value = exactNumber(sign + item);
    const start = offset + index;
    return value === undefined ? [] : [{ value, start: start - sign.length, end: start + item.length, money: false }];
  });
}
