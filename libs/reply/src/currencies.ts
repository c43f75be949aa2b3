const DOLLARS = ["USD", "AUD", "CAD", "NZD", "SGD", "HKD", "TWD", "MXN"];
const CODES = [...DOLLARS, ..."EUR GBP CNY JPY INR KRW CHF SEK NOK DKK PLN BRL KWD BHD OMR JOD AED SAR".split(" ")];

const SIGNS: readonly (readonly [string, readonly string[]])[] = [
  ["$ dollar dollars buck bucks", DOLLARS],
  ["us$ 美元 美金", ["USD"]],
  ["a$ au$ 澳元", ["AUD"]],
  ["c$ ca$ 加元", ["CAD"]],
  ["hk$ 港元 港币", ["HKD"]],
  ["€ euro euros 欧元", ["EUR"]],
  ["£ quid 英镑", ["GBP"]],
  ["¥ ￥", ["CNY", "JPY"]],
  ["元 元整 块 块钱 圆 人民币 元人民币 rmb yuan", ["CNY"]],
  ["円 日元 yen", ["JPY"]],
  ["₹ rupee rupees", ["INR"]],
  ...CODES.map((code) => [code.toLowerCase(), [code]] as const),
];

const BY_SIGN = new Map(SIGNS.flatMap(([signs, codes]) => signs.split(" ").map((sign) => [sign, codes] as const)));

/** A pattern for any currency sign, code or word, longest first. */
export const CURRENCY = `(?:${[...BY_SIGN.keys()]
  .sort((a, b) => b.length - a.length)
  .join("|")
  .replaceAll("$", "\\$")})`;

/** The ISO codes that a sign, code or word can stand for. */
export function currenciesOf(sign: string): readonly string[] {
  return BY_SIGN.get(sign.toLowerCase()) ?? [];
}

/** Whether amounts in this currency have a decimal point and under three decimals, so that `1,250` has one reading. */
export function groupsWithCommas(code: string): boolean {
  return DOLLARS.includes(code) || ["GBP", "CNY", "JPY", "INR", "KRW"].includes(code);
}
