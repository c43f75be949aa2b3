import { ExactNumber, numberFrom } from "@plancommit/task";
import { Decimal } from "decimal.js";

/** Expressions and templates have one kind of number, and work with its decimal digits. */
export type Numeric = number | ExactNumber;

const MAX_DIGITS = 100;
const MAX_EXPONENT = 400;
const Exact = Decimal.clone({ precision: 1000, toExpPos: MAX_DIGITS, rounding: Decimal.ROUND_HALF_UP });
const Quotient = Exact.clone({ precision: 2 * MAX_DIGITS });

export const add = operation(
  (a, b) => a + b,
  (a, b) => a.plus(b),
);
export const subtract = operation(
  (a, b) => a - b,
  (a, b) => a.minus(b),
);
export const multiply = operation(
  (a, b) => a * b,
  (a, b) => a.times(b),
);
export const remainder = operation(
  (a, b) => a % b,
  (a, b) => a.mod(divisor(b)),
);
/** 7 / 2 is 3.5. A quotient that never ends keeps 15 digits, and at least 6 after the point. */
export const divide = operation(
  (a, b) => (a % b === 0 ? a / b : Number.NaN),
  (a, b) => {
    const quotient = Quotient.div(a, divisor(b));
    return quotient.sd() <= MAX_DIGITS ? quotient : quotient.toSignificantDigits(Math.max(15, quotient.e + 7));
  },
);

export function isNumeric(value: unknown): value is Numeric {
  return typeof value === "number" || value instanceof ExactNumber;
}

export function compareNumbers(left: Numeric, right: Numeric): number {
  if (typeof left === "number" && typeof right === "number") return left < right ? -1 : left > right ? 1 : 0;
  return new Exact(left.toString()).comparedTo(right.toString());
}

/** Halves go away from zero, as they do on an invoice. */
export function round(value: Numeric, places = 0): Numeric {
  return numericOf(decimalOf(value).toDecimalPlaces(places));
}

export function adjust(value: Numeric, how: "floor" | "ceil" | "trunc" | "abs" | "neg"): Numeric {
  return numericOf(decimalOf(value)[how]());
}

export function isWhole(value: Numeric): boolean {
  return typeof value === "number" ? Number.isInteger(value) : new Exact(value.digits).isInteger();
}

/** Its digits, with no exponent unless it came with one; or with exactly so many places. */
export function numberText(value: Numeric, places?: number): string {
  if (places !== undefined) return decimalOf(value).toFixed(places);
  const text = String(value);
  return typeof value === "number" && text.includes("e") ? decimalOf(value).toFixed() : text;
}

export function parseNumber(text: string): Numeric {
  if (!/^[-+]?\d+(\.\d+)?([eE][-+]?\d+)?$/.test(text)) throw new Error("the text is not a number");
  return numericOf(decimalOf(new ExactNumber(text)));
}

/** Whole numbers that a double holds exactly need no decimals. */
function operation(quick: (a: number, b: number) => number, exact: (a: Decimal, b: Decimal) => Decimal) {
  return (left: Numeric, right: Numeric): Numeric => {
    if (isSafe(left) && isSafe(right)) {
      const result = quick(left, right);
      if (isSafe(result)) return result || 0;
    }
    return numericOf(exact(decimalOf(left), decimalOf(right)));
  };
}

function isSafe(value: Numeric): value is number {
  return Number.isSafeInteger(value);
}

function divisor(value: Decimal): Decimal {
  if (value.isZero()) throw new Error("division by zero");
  return value;
}

function decimalOf(value: Numeric): Decimal {
  const decimal = new Exact(typeof value === "number" ? value : value.digits);
  if (decimal.sd() <= MAX_DIGITS && Math.abs(decimal.e) <= MAX_EXPONENT) return decimal;
  throw new Error(`arithmetic takes numbers of at most ${MAX_DIGITS} digits, with exponents up to ${MAX_EXPONENT}`);
}

function numericOf(decimal: Decimal): Numeric {
  return numberFrom(decimal.toString());
}
