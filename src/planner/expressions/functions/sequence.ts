import { PlanError } from "../../errors.ts";
import { addMonthsToTimestamp } from "../../types/calendar.ts";
import { castValue } from "../../types/cast.ts";
import { arrayOf, BIGINT, TIMESTAMP } from "../../types/data-type.ts";
import { type CalendarInterval, UNIT_SIZE } from "../../types/intervals.ts";
import type { Numeric } from "../../types/numbers.ts";
import { isDatetime, isIntegral, sameType } from "../../types/type-properties.ts";
import type { Value } from "../../types/value.ts";
import { cast } from "../build.ts";
import type { Expression } from "../expression.ts";
import type { Analysis, CallSite, ScalarFunction } from "../function-definition.ts";
import { packed } from "../packed-arrays.ts";
import { dataType } from "../properties.ts";
import { boundedLength, firstType, mismatch, option, typeAt, ZONE } from "./define.ts";
import { addInterval } from "./interval-arithmetic.ts";

type Step = Numeric | CalendarInterval;

function bounds(args: readonly Expression[], { widerType, mode }: Analysis): readonly Expression[] {
  const count = isDatetime(firstType({ args })) ? 2 : 3;
  const types = args.slice(0, count).map(dataType);
  const common = types.every((type) => sameType(type, firstType({ args }))) ? undefined : widerType(types);
  // As with IN, Spark casts all of them when any differs.
  const typed = args.map((arg, index) => (common && index < count ? cast(arg, common, mode) : arg));
  const type = firstType({ args: typed });
  const stepsByInterval = args.length === 2 || /interval/i.test(typeAt({ args }, 2).kind);
  const agree = typed.slice(0, count).every((arg) => sameType(dataType(arg), type));
  if (agree && (isIntegral(type) || (isDatetime(type) && stepsByInterval))) return typed;
  throw mismatch(
    "SEQUENCE_WRONG_INPUT_TYPES",
    "sequence runs over whole numbers, or over dates or timestamps by an interval.",
  );
}

/** Each item is measured from the start, so that month ends do not drift. */
function advanced(start: bigint, step: Step, times: number, byMonths: boolean): bigint {
  if (typeof step === "object") return addInterval(start, [step[0] * times, step[1] * times, step[2] * BigInt(times)]);
  return byMonths ? addMonthsToTimestamp(start, Number(step) * times) : start + BigInt(step) * BigInt(times);
}

const sequence =
  (call: CallSite) =>
  (first: Numeric, last: Numeric, given?: Step): Value => {
    const type = firstType(call);
    const [wide, unit] = isDatetime(type) ? [TIMESTAMP, UNIT_SIZE.day] : [BIGINT, 1n];
    const [start, stop] = [castValue(first, type, wide) as bigint, castValue(last, type, wide) as bigint];
    const rises = stop >= start;
    const item = (times: number): bigint =>
      advanced(start, given ?? (rises ? unit : -unit), times, typeAt(call, 2).kind === "yearMonthInterval");
    if (start === stop) return packed([first]);
    if (rises ? item(1) <= start : item(1) >= start)
      throw new PlanError("INVALID_PARAMETER_VALUE", "The step of a sequence must lead from its start to its stop.");
    boundedLength(Number((stop - start) / (item(1) - start)));
    const items: Value[] = [];
    for (let next = start; rises ? next <= stop : next >= stop; next = item(items.length))
      items.push(castValue(next, wide, type));
    return packed(items);
  };

export const SEQUENCE: ScalarFunction = {
  name: "sequence",
  takes: ["any", "any", "any"],
  optional: 1,
  prepare: bounds,
  returns: (call) => arrayOf(firstType(call), false),
  nulls: "propagated",
  throwable: ({ args }) => args.length > 2,
  print: ([start, stop, step]) => `sequence(${start}, ${stop}, ${option(step)}, ${ZONE})`,
  compile: sequence,
};
