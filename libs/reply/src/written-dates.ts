import { HAN_NUMERAL, readHanDigits, readHanNumeral } from "./number-words.ts";

export interface WrittenDate {
  /** `2026-03-05`, or `--03-05` with no year. Absent when the text has two readings or names no real day. */
  readonly value: string | undefined;
  readonly start: number;
  readonly end: number;
}

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = `(?<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])`;
const DAY = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:\.?(?:, ?|[ /-])(?<year>(?:19|2[01])\d\d))?`;
const HAN = String.raw`(?:\d{1,2}|${HAN_NUMERAL}{1,3})`;
const START = String.raw`(?<![a-z\d]|[a-z\d][-_]|\d[./])`;
const END = String.raw`(?![a-z\d]|[./-]\d)`;

const SPELLINGS = [
  String.raw`${START}(?<year>\d{4})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<day>\d\d?)(?:(?=T\d)|${END})`,
  String.raw`${START}(?<first>\d\d?)(?<mark>[-/.])(?<second>\d\d?)\k<mark>(?<year>\d{4})${END}`,
  String.raw`(?<!\d)(?:(?<year>\d{2,4}|${HAN_NUMERAL}{2,4}) ?年 ?)?(?<month>${HAN}) ?月 ?(?<day>${HAN})(?!\d)(?: ?[日号號])?`,
  `${START}${DAY}(?: of |[ /-])?${MONTH}${YEAR}${END}`,
  String.raw`${START}${MONTH}\.?[ -](?:the )?${DAY}${YEAR}${END}`,
].map((source) => new RegExp(source, "gi"));

/** Everything that is spelled like a date, in order. The text must have gone through `narrow`. */
export function findWrittenDates(text: string): WrittenDate[] {
  const found = SPELLINGS.flatMap((spelling) => [...text.matchAll(spelling)]).sort((a, b) => a.index - b.index);
  const dates: WrittenDate[] = [];
  for (const match of found) {
    const previous = dates.at(-1);
    const date = { value: readDate(match.groups ?? {}), start: match.index, end: match.index + match[0].length };
    if (!previous || previous.end <= date.start) dates.push(date);
    // In "room 5 March 7, 2026" the longer spelling is the date.
    else if (date.end - date.start > previous.end - previous.start) dates[dates.length - 1] = date;
  }
  return dates;
}

/** Turns full-width letters, digits and signs into ASCII, keeping every position. A Chinese comma stays a pause. */
export function narrow(text: string): string {
  return text.replace(/[！-＋－-～]|(?<=[０-９])，(?=[０-９]{3})/g, (wide) =>
    String.fromCharCode(wide.charCodeAt(0) - 0xfee0),
  );
}

function readDate({ year, month = "", day = "", first, second }: Record<string, string | undefined>) {
  const digits = year && readHanDigits(year);
  if (!first) return isoDate(digits, MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1 || count(month), count(day));
  const dayFirst = isoDate(digits, Number(second), Number(first));
  const monthFirst = isoDate(digits, Number(first), Number(second));
  return dayFirst && monthFirst && dayFirst !== monthFirst ? undefined : (dayFirst ?? monthFirst);
}

function count(text: string): number {
  return /\d/.test(text) ? Number(text) : (readHanNumeral(text) ?? 0);
}

function isoDate(year: string | undefined, month: number, day: number): string | undefined {
  if (year !== undefined && !/^[1-9]\d{3}$/.test(year)) return undefined;
  // 2000 was a leap year, so 29 February with no year stands.
  const date = new Date(Date.UTC(Number(year ?? 2000), month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return undefined;
  return `${year ?? "-"}${date.toISOString().slice(4, 10)}`;
}
