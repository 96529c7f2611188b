import { type DataType, type DecimalType, decimal } from "./data-type.ts";

export const MAX_PRECISION = 38;
const MIN_ADJUSTED_SCALE = 6;

/** The number `unscaled / 10^scale`. */
export interface Exact {
  readonly unscaled: bigint;
  readonly scale: number;
}

export type Rounding = "halfUp" | "halfEven" | "down" | "floor" | "ceiling";

export const powerOfTen = (exponent: number): bigint => 10n ** BigInt(exponent);
export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);
export const scaleOf = (type: DataType): number => (type.kind === "decimal" ? type.scale : 0);

export const boundedDecimal = (precision: number, scale: number): DecimalType =>
  decimal(Math.min(precision, MAX_PRECISION), Math.min(scale, MAX_PRECISION));

/** Past 38 digits, gives up decimals to keep whole digits, but leaves at least six. */
export function adjustedDecimal(precision: number, scale: number): DecimalType {
  if (precision <= MAX_PRECISION) return decimal(precision, scale);
  return decimal(MAX_PRECISION, Math.max(MAX_PRECISION - (precision - scale), Math.min(scale, MIN_ADJUSTED_SCALE)));
}

const DECIMAL_FOR: Partial<Record<DataType["kind"], DecimalType>> = {
  boolean: decimal(1, 0),
  tinyint: decimal(3, 0),
  smallint: decimal(5, 0),
  int: decimal(10, 0),
  bigint: decimal(20, 0),
  float: decimal(14, 7),
  double: decimal(30, 15),
};

/** The decimal type that stands in for another type. */
export const decimalFor = (type: DataType): DecimalType =>
  type.kind === "decimal" ? type : (DECIMAL_FOR[type.kind] ?? decimal(MAX_PRECISION, 18));

export function divideRounded(dividend: bigint, divisor: bigint, rounding: Rounding = "halfUp"): bigint {
  const quotient = dividend / divisor;
  const twiceRemainder = magnitude(dividend % divisor) * 2n;
  if (twiceRemainder === 0n) return quotient;
  const negative = dividend < 0n !== divisor < 0n;
  const pastHalf = twiceRemainder - magnitude(divisor);
  const awayFromZero = {
    halfUp: pastHalf >= 0n,
    halfEven: pastHalf > 0n || (pastHalf === 0n && quotient % 2n !== 0n),
    down: false,
    floor: negative,
    ceiling: !negative,
  }[rounding];
  return awayFromZero ? quotient + (negative ? -1n : 1n) : quotient;
}

export function rescale(unscaled: bigint, from: number, to: number, rounding: Rounding = "halfUp"): bigint {
  return to >= from ? unscaled * powerOfTen(to - from) : divideRounded(unscaled, powerOfTen(from - to), rounding);
}

export const fitsPrecision = (unscaled: bigint, precision: number): boolean =>
  magnitude(unscaled) < powerOfTen(precision);

/** Reads `-1.5e3`. Exponents past any double's are refused, as their digits would fill the memory. */
export function parseExact(text: string): Exact | undefined {
  const [, sign = "", whole = "", fraction = "", exponent = "0"] =
    /^([+-]?)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i.exec(text) ?? [];
  if (whole + fraction === "") return undefined;
  return { unscaled: BigInt(sign + whole + fraction), scale: fraction.length - Number(exponent) };
}

/** Without an exponent: `-0.050`. */
export function decimalText(unscaled: bigint, scale: number): string {
  if (scale <= 0) return String(unscaled * powerOfTen(-scale));
  const digits = String(magnitude(unscaled)).padStart(scale + 1, "0");
  return `${unscaled < 0n ? "-" : ""}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** As Java prints a BigDecimal, with an exponent for anything under a millionth. */
export function javaDecimalText(unscaled: bigint, scale: number): string {
  const digits = String(magnitude(unscaled));
  const exponent = digits.length - 1 - scale;
  return exponent >= -6 ? decimalText(unscaled, scale) : `${decimalText(unscaled, digits.length - 1)}E${exponent}`;
}
