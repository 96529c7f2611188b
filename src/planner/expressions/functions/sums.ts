import { castValue } from "../../types/cast.ts";
import { BIGINT, BOOLEAN, type DataType, DOUBLE, decimal } from "../../types/data-type.ts";
import { boundedDecimal, divideRounded } from "../../types/decimal.ts";
import { DAY_TO_SECOND, intervalValue, YEAR_TO_MONTH } from "../../types/intervals.ts";
import type { Numeric } from "../../types/numbers.ts";
import { isAnsiInterval, isIntegral } from "../../types/type-properties.ts";
import type { Value } from "../../types/value.ts";
import { arithmetic, arithmeticType } from "../arithmetic.ts";
import type { Accumulator, AggregateFunction, CallSite } from "../function-definition.ts";
import { field, merging, reducing } from "./accumulators.ts";
import { firstType } from "./define.ts";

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
  const widen = (value: Value): Value => (from.kind === type.kind ? value : castValue(value, from, type));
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

export const SUMS: readonly AggregateFunction[] = [
  SUM,
  { ...SUM, name: "try_sum", mode: "try" },
  { ...AVERAGE, spellings: ["mean"] },
  { ...AVERAGE, name: "try_avg", mode: "try" },
  {
    name: "product",
    internal: true,
    takes: ["double"],
    returns: DOUBLE,
    buffer: () => [field("product", DOUBLE)],
    accumulator: () => reducing((a, b) => (a as number) * (b as number)),
  },
];
