import { BIGINT, type DataType, type DecimalType } from "../types/data-type.ts";
import { adjustedDecimal, divideRounded, type Exact, powerOfTen, rescale, scaleOf } from "../types/decimal.ts";
import type { CalendarInterval } from "../types/intervals.ts";
import { checkedDecimal, checkedIntegral, failOrNull, type Numeric } from "../types/numbers.ts";
import { isFloating, isIntegral } from "../types/type-properties.ts";
import type { Value } from "../types/value.ts";
import type { ArithmeticOperator, EvalMode } from "./expression.ts";

export type Operation = (a: Value, b: Value) => Value;

function decimalResult(operator: ArithmeticOperator, a: DecimalType, b: DecimalType): DecimalType {
  const wholeDigits = [a.precision - a.scale, b.precision - b.scale];
  const scale = Math.max(a.scale, b.scale);
  if (operator === "*") return adjustedDecimal(a.precision + b.precision + 1, a.scale + b.scale);
  if (operator === "%") return adjustedDecimal(Math.min(...wholeDigits) + scale, scale);
  if (operator !== "/") return adjustedDecimal(Math.max(...wholeDigits) + scale + 1, scale);
  const quotientScale = Math.max(6, a.scale + b.precision + 1);
  return adjustedDecimal(a.precision - a.scale + b.scale + quotientScale, quotientScale);
}

export function arithmeticType(operator: ArithmeticOperator, left: DataType, right: DataType): DataType {
  if (operator === "div") return BIGINT;
  return left.kind === "decimal" && right.kind === "decimal" ? decimalResult(operator, left, right) : left;
}

export const divides = (operator: ArithmeticOperator): boolean =>
  operator === "/" || operator === "%" || operator === "div";

const ON_DOUBLES: Record<ArithmeticOperator, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  div: (a, b) => Math.trunc(a / b),
};

/** The two families share JavaScript's operators, and a bigint division already drops the fraction. */
const onIntegers = (operator: ArithmeticOperator): ((a: bigint, b: bigint) => bigint) =>
  ON_DOUBLES[operator === "div" ? "/" : operator] as unknown as (a: bigint, b: bigint) => bigint;

function onDecimals(operator: ArithmeticOperator, a: Exact, b: Exact, resultScale: number): Exact {
  if (operator === "*") return { unscaled: a.unscaled * b.unscaled, scale: a.scale + b.scale };
  const scale = Math.max(a.scale, b.scale);
  const [x, y] = [rescale(a.unscaled, a.scale, scale), rescale(b.unscaled, b.scale, scale)];
  if (operator === "/") return { unscaled: divideRounded(x * powerOfTen(resultScale), y), scale: resultScale };
  return { unscaled: onIntegers(operator)(x, y), scale };
}

function operation(
  operator: ArithmeticOperator,
  left: DataType,
  right: DataType,
  mode: EvalMode,
): (a: never, b: never) => Value {
  const type = arithmeticType(operator, left, right);
  const [onDouble, onInteger] = [ON_DOUBLES[operator], onIntegers(operator)];
  if (isFloating(type)) return type.kind === "double" ? onDouble : (a, b) => Math.fround(onDouble(a, b));
  if (left.kind === "decimal") {
    return (a: bigint, b: bigint) => {
      const exact = onDecimals(
        operator,
        { unscaled: a, scale: left.scale },
        { unscaled: b, scale: scaleOf(right) },
        scaleOf(type),
      );
      return type.kind === "decimal" ? checkedDecimal(exact, type, mode) : checkedIntegral(exact.unscaled, type, mode);
    };
  }
  if (type.kind === "interval") {
    return (a: CalendarInterval, b: CalendarInterval) => [
      onDouble(a[0], b[0]),
      onDouble(a[1], b[1]),
      onInteger(a[2], b[2]),
    ];
  }
  if (!isIntegral(type)) return onDouble;
  const exactly = (a: Numeric, b: Numeric): Value => checkedIntegral(onInteger(BigInt(a), BigInt(b)), type, mode);
  if (type.kind !== "int") return exactly;
  return (a: number, b: number) => {
    const result = onDouble(a, b);
    return (result | 0) === result ? result | 0 : exactly(a, b);
  };
}

/** Applies an operator to two values that are not null. */
export function arithmetic(operator: ArithmeticOperator, left: DataType, right: DataType, mode: EvalMode): Operation {
  const apply = operation(operator, left, right, mode) as Operation;
  if (!divides(operator)) return apply;
  const [condition, remedy] = operator === "%" ? ["REMAINDER_BY_ZERO", "try_mod"] : ["DIVIDE_BY_ZERO", "try_divide"];
  const message = `Division by zero. ${remedy} gives NULL instead.`;
  return (a, b) => (b === 0 || b === 0n ? failOrNull(mode, condition, message) : apply(a, b));
}
