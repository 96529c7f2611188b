import { and, compare, equalTo, FALSE, literal, not } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import type { Comparison, ComparisonOperator, Expression, Literal } from "../../expressions/expression.ts";
import { nullable } from "../../expressions/nullable.ts";
import { foldable } from "../../expressions/properties.ts";
import { dayOf, startOfDay } from "../../types/calendar.ts";
import { castValue } from "../../types/cast.ts";
import { canUpCast } from "../../types/castable.ts";
import { compareValues } from "../../types/compare.ts";
import { DATE, type DataType } from "../../types/data-type.ts";
import { wrapped } from "../../types/numbers.ts";
import { bitsOf, isFloating, isIntegral, isNumeric, isTimestamp } from "../../types/type-properties.ts";
import type { Value } from "../../types/value.ts";
import { innermostFirst } from "../rule.ts";
import { mirrored, unlessNull } from "../support/comparisons.ts";

/** Whether the cast keeps every value apart from every other, and in order. */
function isLossless(from: DataType, to: DataType): boolean {
  if (!isNumeric(to)) return false;
  if (from.kind === "boolean") return true;
  const rounds = (to.kind === "float" && bitsOf(from) >= 32) || (to.kind === "double" && from.kind === "bigint");
  return isNumeric(from) && !rounds && canUpCast(from, to);
}

function rangeOf(type: DataType): readonly [min: Value, max: Value] | undefined {
  if (type.kind === "boolean") return [false, true];
  if (isFloating(type)) return [-Infinity, Number.NaN];
  if (!isIntegral(type)) return undefined;
  const limit = 1n << BigInt(bitsOf(type) - 1);
  return [wrapped(-limit, type), wrapped(limit - 1n, type)];
}

/** Compares with the nearest value of the operand's type. `excess` is the sign of the constant minus that value. */
function compareWithNearest(
  operator: ComparisonOperator,
  operand: Expression,
  nearest: Literal,
  excess: number,
): Expression {
  if (excess === 0) return compare(operator, operand, nearest);
  if (operator === "=" || operator === "<=>") return operator === "=" ? unlessNull(operand, false) : FALSE;
  if (operator.startsWith(">")) return compare(excess > 0 ? ">" : ">=", operand, nearest);
  return compare(excess > 0 ? "<=" : "<", operand, nearest);
}

/** For a constant at, or beyond, an end of the operand's range. `outward` is the operator that points past that end. */
function compareAtEnd(
  operator: ComparisonOperator,
  operand: Expression,
  end: Literal,
  outward: "<" | ">",
  beyond: boolean,
): Expression {
  if (operator === "<=>") return beyond ? FALSE : compare(operator, operand, end);
  const pointsOutward = operator === "=" || operator.startsWith(outward);
  if (beyond || operator.endsWith("=") !== pointsOutward) return unlessNull(operand, !pointsOutward);
  return pointsOutward ? equalTo(operand, end) : not(equalTo(operand, end));
}

function unwrapNumber(
  operator: ComparisonOperator,
  operand: Expression,
  { value, type }: Literal,
): Expression | undefined {
  const from = dataType(operand);
  const excessOver = (own: Value): number => compareValues(type)(value, castValue(own, from, type, "legacy"));
  const [min, max] = rangeOf(from) ?? [];
  if (max !== undefined && excessOver(max) >= 0)
    return compareAtEnd(operator, operand, literal(max, from), ">", excessOver(max) > 0);
  if (min !== undefined && excessOver(min) <= 0)
    return compareAtEnd(operator, operand, literal(min, from), "<", excessOver(min) < 0);
  const nearest = castValue(value, type, from, "legacy");
  return nearest === null
    ? undefined
    : compareWithNearest(operator, operand, literal(nearest, from), excessOver(nearest));
}

/** A timestamp falls on a day when it lies between two midnights. */
function unwrapDay(operator: ComparisonOperator, operand: Expression, day: number): Expression | undefined {
  const midnight = (offset: number): Literal => literal(startOfDay(day + offset), dataType(operand));
  if (operator === ">=" || operator === "<") return compare(operator, operand, midnight(0));
  if (operator === ">" || operator === "<=") return compare(operator === ">" ? ">=" : "<", operand, midnight(1));
  if (operator === "<=>" && nullable(operand)) return undefined;
  return and(compare(">=", operand, midnight(0)), compare("<", operand, midnight(1)));
}

function unwrapComparison(node: Comparison): Expression | undefined {
  if (node.left.kind === "Literal" && node.right.kind === "Cast") {
    const unwrapped = unwrapComparison(mirrored(node));
    return unwrapped?.kind === "Comparison" ? mirrored(unwrapped) : unwrapped;
  }
  const { operator, left, right } = node;
  if (left.kind !== "Cast" || right.kind !== "Literal" || right.value === null || foldable(left)) return undefined;
  const operand = left.child;
  const from = dataType(operand);
  if (isLossless(from, left.type)) return unwrapNumber(operator, operand, right);
  if (isTimestamp(from) && left.type.kind === "date") return unwrapDay(operator, operand, Number(right.value));
  if (!isTimestamp(left.type) || typeof right.value !== "bigint") return undefined;
  if (isTimestamp(from)) return compare(operator, operand, literal(right.value, from));
  const day = dayOf(right.value);
  return from.kind === "date"
    ? compareWithNearest(operator, operand, literal(day, DATE), Number(right.value - startOfDay(day)))
    : undefined;
}

/** Keeps the values that the operand's own type can hold: it can equal no others. */
function unwrapList(
  tested: Expression,
  values: readonly Value[],
  rebuild: (operand: Expression, values: Value[]) => Expression,
): Expression | undefined {
  if (tested.kind !== "Cast" || foldable(tested) || !isLossless(dataType(tested.child), tested.type)) return undefined;
  const { child: operand, type } = tested;
  const from = dataType(operand);
  const representable = values.flatMap((value) => {
    const own = value === null ? null : castValue(value, type, from, "legacy");
    return own !== null && compareValues(type)(value, castValue(own, from, type, "legacy")) === 0 ? [own] : [];
  });
  const kept = [...values.filter((value) => value === null), ...representable];
  return kept.length > 0 ? rebuild(operand, kept) : unlessNull(operand, false);
}

/** Casts the constant to the column's type instead of the other way round, so that a scan can test the comparison. */
export const unwrapCastInBinaryComparison = innermostFirst("UnwrapCastInBinaryComparison", {
  Comparison: unwrapComparison,
  InSet: (node) => unwrapList(node.child, node.values, (child, values) => ({ ...node, child, values })),
  In(node) {
    if (!node.list.every((item) => item.kind === "Literal")) return undefined;
    const values = node.list.map(({ value }) => value);
    return unwrapList(node.child, values, (child, kept) => ({
      ...node,
      child,
      list: kept.map((value) => literal(value, dataType(child))),
    }));
  },
});
