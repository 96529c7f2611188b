import { cast, compare, FALSE, literal, TRUE } from "../../expressions/build.ts";
import type { Comparison, EvalMode, Expression } from "../../expressions/expression.ts";
import { castUnlessSame, mismatch } from "../../expressions/functions/define.ts";
import { dataType } from "../../expressions/properties.ts";
import { prettyText } from "../../expressions/sql-name.ts";
import { sameTree } from "../../tree/equality.ts";
import { tightestType, typeWithString } from "../../types/common-type.ts";
import { BIGINT, type DataType, DOUBLE, decimal } from "../../types/data-type.ts";
import { decimalFor, magnitude, rescale } from "../../types/decimal.ts";
import { fitsIntegral } from "../../types/numbers.ts";
import { sqlTypeName } from "../../types/type-names.ts";
import { isAnsiInterval, isAtomic, isDecimal, isFloating, isIntegral, sameShape } from "../../types/type-properties.ts";

export type Operands = readonly [left: Expression, right: Expression];

export const castBoth = ([left, right]: Operands, type: DataType | undefined, mode: EvalMode): Operands =>
  type ? [castUnlessSame(left, type, mode), castUnlessSame(right, type, mode)] : [left, right];

/** Applies a rule to each operand, given the type of the other. */
export const eachOperand = (
  [left, right]: Operands,
  rule: (operand: Expression, other: DataType) => Expression,
): Operands => [rule(left, dataType(right)), rule(right, dataType(left))];

/** In ANSI mode a string beside another type is read as that type, or as the widest of its family. */
export const ansiStringOperands = (operands: Operands): Operands =>
  castBoth(operands, typeWithString(dataType(operands[0]), dataType(operands[1]), true), "ansi");

/** Before ANSI mode a string was compared as the other side's type, however narrow. */
export const legacyComparedStrings = (operands: Operands): Operands =>
  eachOperand(operands, (operand, other) => {
    const type = dataType(operand);
    if ((type.kind === "string" && isDecimal(other)) || (isDecimal(type) && other.kind === "string"))
      return cast(operand, DOUBLE, "legacy");
    return type.kind === "string" && isAtomic(other) && !isAnsiInterval(other)
      ? castUnlessSame(operand, other, "legacy")
      : operand;
  });

/** Beside a decimal, a whole number becomes one, a literal with just its own digits. A double wins over a decimal. */
export const decimalOperands = (operands: Operands, mode: EvalMode): Operands =>
  eachOperand(operands, (operand, other) => {
    const type = dataType(operand);
    if (isDecimal(type) && isFloating(other)) return cast(operand, DOUBLE, mode);
    if (!isIntegral(type) || !isDecimal(other)) return operand;
    if (operand.kind !== "Literal" || operand.value === null || type.kind === "tinyint")
      return cast(operand, decimalFor(type), mode);
    return cast(operand, decimal(String(magnitude(BigInt(operand.value as number))).length, 0), mode);
  });

/** `age > 17.5` is `age > 17`, which spares a cast of every row. */
export function wholeNumberBound({ operator, left, right }: Comparison): Expression | undefined {
  if (operator === "=" || operator === "<=>") return undefined;
  const [column, bound] = left.kind === "Literal" && isDecimal(left.type) ? [right, left] : [left, right];
  if (bound.kind !== "Literal" || !isDecimal(bound.type) || bound.value === null || !isIntegral(dataType(column)))
    return undefined;
  const isLowerBound = operator.startsWith(">") === (bound === right);
  const rounding = isLowerBound === operator.endsWith("=") ? "ceiling" : "floor";
  const whole = rescale(bound.value as bigint, bound.type.scale, 0, rounding);
  if (!fitsIntegral(whole, BIGINT)) return whole < 0n === isLowerBound ? TRUE : FALSE;
  const rounded = literal(whole, BIGINT);
  return bound === right ? compare(operator, column, rounded) : compare(operator, rounded, column);
}

/** Spark casts a nested value even where it only differs in allowing nulls. */
export function tightestOperands(operands: Operands, mode: EvalMode): Operands {
  const type = tightestType(dataType(operands[0]), dataType(operands[1]), mode !== "legacy");
  if (!type) return operands;
  return eachOperand(operands, (operand) => (sameTree(dataType(operand), type) ? operand : cast(operand, type, mode)));
}

export const typedText = (expression: Expression): string =>
  `${prettyText(expression)} (${sqlTypeName(dataType(expression))})`;

export function requireOneType(operator: string, [left, right]: Operands): void {
  if (sameShape(dataType(left), dataType(right))) return;
  const message = `The two sides of ${operator} have types that do not go together: ${typedText(left)} and ${typedText(right)}.`;
  throw mismatch("BINARY_OP_DIFF_TYPES", message);
}

export const wrongOperand = (operator: string, needed: string, operand: Expression): Error =>
  mismatch("BINARY_OP_WRONG_TYPE", `${operator} needs ${needed} on both sides, but is given ${typedText(operand)}.`);

export function noCommonType(values: readonly Expression[]): Error {
  const examples = new Map(values.map((value) => [sqlTypeName(dataType(value)), value]));
  return mismatch(
    "DATA_DIFF_TYPES",
    `These values need one type, and have none in common: ${[...examples.values()].map(typedText).join(", ")}.`,
  );
}
