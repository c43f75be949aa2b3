const HAN_DIGITS = "零一二三四五六七八九";
const HAN_FORMAL = "〇壹贰叁肆伍陆柒捌玖";
const HAN_UNITS: Record<string, number> = { 十: 10, 拾: 10, 百: 100, 佰: 100, 千: 1000, 仟: 1000 };
const HAN_GROUPS: Record<string, number> = { 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8 };

export const HAN_NUMERAL = `[${HAN_DIGITS}${HAN_FORMAL}两兩十拾百佰千仟万萬亿億]`;

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const GROUPS: Record<string, number> = { thousand: 1e3, million: 1e6, billion: 1e9 };
const WORD = `(?:${[...SMALL, ...TENS, ...Object.keys(GROUPS), "hundred", "dozen"].join("|")})\\b`;

export const ENGLISH_NUMERAL = `\\b(?:a (?=hundred|thousand|million|dozen))?${WORD}(?:(?:[ -]|(?<=hundred|thousand|million) and )${WORD}){0,20}`;

/** Reads `三百五十` or the spoken `三百五`. `三四百` is a range and `千万` an adverb, so neither is a number. */
export function readHanNumeral(text: string): number | undefined {
  let [total, group, lastUnit] = [0, 0, 1];
  let digit: number | undefined;
  for (const character of text) {
    const unit = HAN_UNITS[character];
    const scale = HAN_GROUPS[character];
    if (unit) {
      if ((digit === undefined && unit > 10) || (group > 0 && group % (unit * 10) !== 0)) return undefined;
      [group, digit, lastUnit] = [group + (digit || 1) * unit, undefined, unit];
    } else if (scale) {
      const count = group + (digit ?? 0);
      if (count + total === 0) return undefined;
      total = total < scale ? (total + count) * scale : total + count * scale;
      [group, digit, lastUnit] = [0, undefined, scale];
    } else {
      if (digit) return undefined;
      digit = hanDigit(character);
      if (digit === 0) lastUnit = 1;
    }
  }
  const value = total + group + (digit ?? 0) * Math.max(1, lastUnit / 10);
  return Number.isSafeInteger(value) ? value : undefined;
}

/** Reads numerals that are spelled digit by digit, as years and decimals are: `二〇二六`. */
export function readHanDigits(text: string): string {
  return text.replace(/\D/g, (character) => String(hanDigit(character)));
}

function hanDigit(character: string): number {
  return "两兩".includes(character) ? 2 : Math.max(HAN_DIGITS.indexOf(character), HAN_FORMAL.indexOf(character));
}

/** Reads `two hundred and five`. `two fifty` could be 250 or 2.50, so it is not a number. */
export function readEnglishNumeral(text: string): number | undefined {
  let [total, group] = [0, 0];
  for (const word of text.toLowerCase().split(/ and |[ -]/)) {
    const scale = GROUPS[word];
    if (word === "hundred" || word === "dozen" || scale) {
      if (group === 0 || (scale && total % (scale * 1000) !== 0)) return undefined;
      if (scale) [total, group] = [total + group * scale, 0];
      else group *= word === "dozen" ? 12 : 100;
      continue;
    }
    const value = word === "a" ? 1 : TENS.includes(word) ? (TENS.indexOf(word) + 2) * 10 : SMALL.indexOf(word);
    if (group % (value < 10 && group % 100 !== 10 ? 10 : 100) !== 0) return undefined;
    group += value;
  }
  return Number.isSafeInteger(total + group) ? total + group : undefined;
}
