import { castValue } from "../../types/cast.ts";
import { compareValues } from "../../types/compare.ts";
import { BIGINT, BOOLEAN, type DataType, DOUBLE, decimal, type StructField } from "../../types/data-type.ts";
import { boundedDecimal, divideRounded } from "../../types/decimal.ts";
import { DAY_TO_SECOND, intervalValue, YEAR_TO_MONTH } from "../../types/intervals.ts";
import type { Numeric } from "../../types/numbers.ts";
import { isAnsiInterval, isIntegral } from "../../types/type-properties.ts";
import type { Row, Value } from "../../types/value.ts";
import { arithmetic, arithmeticType } from "../arithmetic.ts";
import { equalTo, FALSE, literal } from "../build.ts";
import type { AggregateCall, Expression } from "../expression.ts";
import type { Accumulator, AggregateBuffer, AggregateFunction, CallSite } from "../function-definition.ts";
import { ifThenElse, sharing } from "./conditional.ts";
import { at, firstType, orderedBy, typeAt } from "./define.ts";

export const field = (name: string, type: DataType, nullable = true): StructField => ({ name, type, nullable });

/** The same call with another function, which keeps its DISTINCT and FILTER. */
export const recast = (
  call: CallSite,
  fn: AggregateFunction,
  args: readonly Expression[] = call.args,
): AggregateCall => ({
  ...(call as AggregateCall),
  fn,
  args,
});

/** An accumulator that treats a row as a buffer of its own, so that updating is merging. Undefined skips the row. */
export function merging(
  empty: Row,
  ofRow: (args: Row) => Row | undefined,
  merge: Accumulator["merge"],
  finish: Accumulator["finish"] = ([result = null]) => result,
): Accumulator {
  const update = (buffer: AggregateBuffer, args: Row): void => {
    const single = ofRow(args);
    if (single) merge(buffer, single);
  };
  return { create: () => [...empty], update, merge, finish };
}

/** Combines the values that are not null. */
function reducing(combine: (a: Value, b: Value) => Value): Accumulator {
  return merging(
    [null],
    (args) => args,
    (buffer, [value = null]) => {
      const [current = null] = buffer;
      buffer[0] = current === null || value === null ? (current ?? value) : combine(current, value);
    },
  );
}

export const COUNT: AggregateFunction = {
  name: "count",
  takes: ["any"],
  variadic: true,
  returns: BIGINT,
  nullable: false,
  emptyResult: 0n,
  buffer: () => [field("count", BIGINT, false)],
  accumulator: () =>
    merging(
      [0n],
      (args) => (args.includes(null) ? undefined : [1n]),
      (buffer, [count]) => {
        buffer[0] = (buffer[0] as bigint) + (count as bigint);
      },
    ),
};

function sumType(call: CallSite): DataType {
  const type = firstType(call);
  if (type.kind === "decimal") return boundedDecimal(type.precision + 10, type.scale);
  return isAnsiInterval(type) ? type : isIntegral(type) ? BIGINT : DOUBLE;
}

/** Sums into the first field and counts into the second. An overflow that is not an error leaves the sum null. */
function totalling(call: CallSite, type: DataType, finish: Accumulator["finish"]): Accumulator {
  const from = firstType(call);
  const add = arithmetic("+", type, type, call.mode);
  const merge: Accumulator["merge"] = (buffer, [sum = null, count]) => {
    if (!count) return;
    if (!buffer[1]) buffer[0] = sum;
    else buffer[0] = buffer[0] === null || sum === null ? null : add(buffer[0] as Value, sum);
    buffer[1] = (buffer[1] as bigint) + (count as bigint);
  };
  return merging(
    [null, 0n],
    ([value = null]) => (value === null ? undefined : [castValue(value, from, type), 1n]),
    merge,
    finish,
  );
}

/** Where overflow gives null, a second field tells that null from the sum of nothing. */
const tracksEmptiness = (call: CallSite): boolean =>
  sumType(call).kind === "decimal" || (call.mode === "try" && sumType(call).kind !== "double");

function summing(call: CallSite): Accumulator {
  const [from, type] = [firstType(call), sumType(call)];
  const add = arithmetic("+", type, type, call.mode);
  const widen =
    from.kind === "int"
      ? (value: Value) => (value === null ? null : BigInt(value as number))
      : from.kind === type.kind
        ? (value: Value) => value
        : (value: Value) => castValue(value, from, type);
  if (!tracksEmptiness(call)) {
    const sum = reducing(add);
    return { ...sum, update: (buffer, [value = null]) => sum.merge(buffer, [widen(value)]) };
  }
  return merging(
    [null, true],
    ([value = null]) => [widen(value), value === null],
    (buffer, [sum = null, isEmpty]) => {
      if (isEmpty) return;
      const [current = null, wasEmpty] = buffer;
      buffer[0] = wasEmpty ? sum : current === null || sum === null ? null : add(current, sum);
      buffer[1] = false;
    },
  );
}

const SUM: AggregateFunction = {
  name: "sum",
  takes: [["numeric", "yearMonthInterval", "dayTimeInterval"]],
  returns: sumType,
  buffer: (call) => [field("sum", sumType(call)), ...(tracksEmptiness(call) ? [field("isEmpty", BOOLEAN, false)] : [])],
  accumulator: summing,
};

function averageType(call: CallSite): DataType {
  const type = firstType(call);
  if (type.kind === "decimal") return boundedDecimal(type.precision + 4, type.scale + 4);
  return type.kind === "yearMonthInterval" ? YEAR_TO_MONTH : type.kind === "dayTimeInterval" ? DAY_TO_SECOND : DOUBLE;
}

const averagedSumType = (call: CallSite): DataType =>
  firstType(call).kind === "decimal" ? sumType(call) : averageType(call);

function averaging(call: CallSite): Accumulator {
  const [total, result, counter] = [averagedSumType(call), averageType(call), decimal(20, 0)];
  return totalling(call, total, ([sum = null, count = 0n]) => {
    if (sum === null) return null;
    if ("to" in result) return intervalValue(divideRounded(BigInt(sum as Numeric), count as bigint), result);
    if (total.kind !== "decimal") return (sum as number) / Number(count);
    const quotient = arithmetic("/", total, counter, call.mode)(sum, count);
    return castValue(quotient, arithmeticType("/", total, counter), result, call.mode);
  });
}

export const AVERAGE: AggregateFunction = {
  name: "avg",
  takes: SUM.takes,
  returns: averageType,
  buffer: (call) => [field("sum", averagedSumType(call)), field("count", BIGINT)],
  accumulator: averaging,
};

const extreme = (name: string, sign: number): AggregateFunction => ({
  name,
  takes: ["any"],
  prepare: orderedBy(0),
  returns: firstType,
  buffer: (call) => [field(name, firstType(call))],
  accumulator: (call) => {
    const order = compareValues(firstType(call));
    return reducing((a, b) => (order(b, a) * sign > 0 ? b : a));
  },
});

const [MIN, MAX] = [extreme("min", -1), extreme("max", 1)];

const extremeBy = (name: string, sign: number): AggregateFunction => ({
  name,
  takes: ["any", "any"],
  prepare: orderedBy(1),
  returns: firstType,
  buffer: (call) => [field("valueWithExtremumOrdering", firstType(call)), field("extremumOrdering", typeAt(call, 1))],
  accumulator: (call) => {
    const order = compareValues(typeAt(call, 1));
    return merging(
      [null, null],
      (args) => args,
      (buffer, [value = null, key = null]) => {
        const [, best = null] = buffer;
        if (key !== null && (best === null || order(key, best) * sign >= 0)) buffer.splice(0, 2, value, key);
      },
    );
  },
});

/** The value from the first row, or from the last. */
const picking = (name: string, end: "first" | "last"): AggregateFunction => ({
  name,
  takes: ["any", "boolean"],
  defaults: [FALSE],
  constants: [1],
  canIgnoreNulls: true,
  returns: firstType,
  sql: ([value], call) => `${call.fn.label ?? name}(${value})`,
  resultName: ([value, ignoresNulls], { fn }) =>
    `${fn.label ?? name}(${value})${ignoresNulls === "true" ? " ignore nulls" : ""}`,
  buffer: (call) => [field(end, firstType(call)), field("valueSet", BOOLEAN)],
  accumulator: () =>
    merging(
      [null, false],
      ([value = null, ignoresNulls]) => [value, value !== null || !ignoresNulls],
      (buffer, [value = null, isSet]) => {
        if (isSet && (end === "last" || !buffer[1])) buffer.splice(0, 2, value, true);
      },
    ),
});

const FIRST = picking("first", "first");

const bitwise = (name: string, combine: (a: number, b: number) => number): AggregateFunction => ({
  name,
  takes: ["integral"],
  strict: true,
  returns: firstType,
  buffer: (call) => [field(name, firstType(call))],
  accumulator: () => reducing((a, b) => combine(a as number, b as number)),
});

/** Aggregates cannot be nested, so the With inside count_if needs no id of its own. */
const COUNTED_CONDITION = -1;

export const BASIC_AGGREGATES: readonly AggregateFunction[] = [
  COUNT,
  SUM,
  { ...SUM, name: "try_sum", mode: "try" },
  { ...AVERAGE, spellings: ["mean"] },
  { ...AVERAGE, name: "try_avg", mode: "try" },
  MIN,
  MAX,
  extremeBy("min_by", -1),
  extremeBy("max_by", 1),
  { ...FIRST, spellings: ["first_value"] },
  { ...picking("last", "last"), spellings: ["last_value"] },
  { ...picking("any_value", "first"), replacement: (call) => recast(call, FIRST) },
  bitwise("bit_and", (a, b) => a & b),
  bitwise("bit_or", (a, b) => a | b),
  bitwise("bit_xor", (a, b) => a ^ b),
  { name: "bool_and", spellings: ["every"], takes: ["boolean"], replacement: (call) => recast(call, MIN) },
  { name: "bool_or", spellings: ["any", "some"], takes: ["boolean"], replacement: (call) => recast(call, MAX) },
  {
    name: "count_if",
    takes: ["boolean"],
    emptyResult: 0n,
    replacement: (call) =>
      recast(call, COUNT, [
        sharing(at(call.args, 0), COUNTED_CONDITION, (test) =>
          ifThenElse(equalTo(test, FALSE), literal(null, BOOLEAN), test),
        ),
      ]),
  },
];
