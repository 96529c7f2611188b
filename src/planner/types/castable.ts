import type { EvalMode } from "../expressions/expression.ts";
import type { DataType } from "./data-type.ts";
import { decimalFor } from "./decimal.ts";
import {
  innerTypes,
  isAnsiInterval,
  isAtomic,
  isDatetime,
  isDecimal,
  isFloating,
  isIntegral,
  isNested,
  isNumeric,
  sameType,
} from "./type-properties.ts";

const NUMERIC_ORDER: readonly DataType["kind"][] = ["tinyint", "smallint", "int", "bigint", "float", "double"];

/** The place of a number type from tinyint to double, and -1 for decimals and the rest. */
export const numericRank = (type: DataType): number => NUMERIC_ORDER.indexOf(type.kind);

function everyInner(from: DataType, to: DataType, test: (from: DataType, to: DataType) => boolean): boolean {
  const [sources, targets] = [innerTypes(from), innerTypes(to)];
  if (from.kind !== to.kind || sources.length !== targets.length) return false;
  return sources.every((source, index) => test(source, targets[index] as DataType));
}

/** Whether an exact number type holds every value of another. */
export function holdsEveryValue(wide: DataType, narrow: DataType): boolean {
  if (![wide, narrow].every((type) => isDecimal(type) || isIntegral(type))) return false;
  const [a, b] = [decimalFor(wide), decimalFor(narrow)];
  const spareDigits = a.precision - a.scale - (b.precision - b.scale);
  return a.scale >= b.scale && (isDecimal(narrow) && !isDecimal(wide) ? spareDigits > 0 : spareDigits >= 0);
}

/** Whether CAST accepts the two types at all. */
export function canCast(from: DataType, to: DataType, mode: EvalMode): boolean {
  if (from.kind === "void" || to.kind === "string") return true;
  if (isNested(from) || isNested(to)) return everyInner(from, to, (a, b) => canCast(a, b, mode));
  if (from.kind === to.kind) return true;
  if (from.kind === "string") return to.kind !== "void";
  const between = (a: (type: DataType) => boolean, b = a): boolean => (a(from) && b(to)) || (b(from) && a(to));
  const isScalar = (type: DataType): boolean => isNumeric(type) || type.kind === "boolean";
  if (between(isScalar) || between(isDatetime) || between(isNumeric, (type) => type.kind === "timestamp")) return true;
  if (between(isAnsiInterval, (type) => isIntegral(type) || isDecimal(type))) return true;
  if (mode !== "legacy") return false;
  if (from.kind === "date") return isScalar(to);
  return between(isScalar, (type) => type.kind === "timestamp") || (isIntegral(from) && to.kind === "binary");
}

/** Whether a cast never fails and never cuts a value short. */
export function canUpCast(from: DataType, to: DataType): boolean {
  if (from.kind === "void" || sameType(from, to)) return true;
  if (isNested(from) || isNested(to)) return everyInner(from, to, canUpCast);
  if (to.kind === "string") return true;
  if (isDecimal(from) || isDecimal(to)) return holdsEveryValue(to, from);
  if (numericRank(from) >= 0 && numericRank(to) >= 0) return numericRank(from) < numericRank(to);
  if (isDatetime(from) && isDatetime(to)) return to.kind !== "date";
  const kinds = [from.kind, to.kind];
  return from.kind === to.kind || (kinds.includes("timestamp") && kinds.includes("bigint"));
}

/** Whether Spark assumes that a cast can make a null out of a value. */
export function castMakesNull(from: DataType, to: DataType): boolean {
  if (from.kind === "void" || sameType(from, to)) return false;
  if (from.kind === "string") return to.kind !== "binary";
  if (to.kind === "string" || !isAtomic(from)) return false;
  if (to.kind === "timestamp" && isFloating(from)) return true;
  if (to.kind === "date") return from.kind !== "timestamp";
  if (from.kind === "date") return to.kind !== "timestamp";
  if (to.kind === "decimal") {
    const source = decimalFor(from);
    if (from.kind === "boolean") return to.precision === to.scale;
    const hasDigitForRounding = isDecimal(from) && to.precision - to.scale > source.precision - source.scale;
    return !holdsEveryValue(to, from) && !hasDigitForRounding;
  }
  return isIntegral(to) && (isFloating(from) || isDecimal(from));
}
