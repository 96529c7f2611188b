import { PlanError } from "../errors.ts";
import type { Literal } from "../expressions/expression.ts";
import type { Span } from "../tree/node.ts";
import { BIGINT, decimal, INT } from "../types/data-type.ts";

const MAX_PRECISION = 38;

export const fitsBits = (value: bigint, bits: number): boolean => BigInt.asIntN(bits, value) === value;

/** A decimal with exactly the digits written: `1.50` is a decimal(3,2). */
export function decimalLiteral(text: string, span?: Span): Literal {
  const [mantissa = "", exponent = "0"] = text.toLowerCase().split("e");
  const [whole = "", fraction = ""] = mantissa.split(".");
  const shift = fraction.length - Number(exponent);
  const scale = Math.max(shift, 0);
  const digits = `${whole}${fraction}`.replace(/^[-+]?0*/, "");
  const precision = Math.max(digits.length + scale - shift, scale, 1);
  if (precision > MAX_PRECISION) {
    const message = `A decimal holds ${MAX_PRECISION} digits at most, and this number has ${precision}.`;
    throw new PlanError("DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", message, span);
  }
  const magnitude = BigInt(digits) * 10n ** BigInt(scale - shift);
  return {
    kind: "Literal",
    value: text.startsWith("-") ? -magnitude : magnitude,
    type: decimal(precision, scale),
    span,
  };
}

/** A whole number in the narrowest of int, bigint and decimal that holds it. */
export function integerLiteral(value: bigint, span?: Span): Literal {
  if (fitsBits(value, 32)) return { kind: "Literal", value: Number(value), type: INT, span };
  return fitsBits(value, 64) ? { kind: "Literal", value, type: BIGINT, span } : decimalLiteral(String(value), span);
}
