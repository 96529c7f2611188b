import { cast } from "../../expressions/build.ts";
import type { Arithmetic, Expression } from "../../expressions/expression.ts";
import type { Analysis } from "../../expressions/function-definition.ts";
import { dataType } from "../../expressions/properties.ts";
import { type DataType, TIMESTAMP } from "../../types/data-type.ts";
import { DAY_TO_SECOND } from "../../types/intervals.ts";
import { isAnsiInterval, isDatetime, isTimestamp } from "../../types/type-properties.ts";

const isInterval = (type: DataType): boolean => isAnsiInterval(type) || type.kind === "interval";

/** A date or timestamp moved by an interval. Whole days and months leave a date a date. */
function shift(
  start: Expression,
  interval: Expression,
  backwards: boolean,
  { call, mode }: Analysis,
): Expression | undefined {
  const [from, by] = [dataType(start), dataType(interval)];
  const signed = (amount: Expression): Expression => (backwards ? call("unary-", amount) : amount);
  const moved = (name: string, origin: Expression): Expression => {
    const sum = call(name, origin, signed(interval));
    return backwards ? call("datetimesub", start, interval, sum) : sum;
  };
  if (by.kind === "yearMonthInterval") {
    return isDatetime(from)
      ? moved(from.kind === "date" ? "dateaddyminterval" : "timestampaddyminterval", start)
      : undefined;
  }
  if (from.kind !== "date") return cast(moved("timestampaddinterval", start), from, mode);
  if (by.kind !== "dayTimeInterval") return moved("dateaddinterval", start);
  if (by.to === "day") return call("date_add", start, signed(call("extractansiintervaldays", interval)));
  return moved("timestampaddinterval", cast(start, TIMESTAMP, mode));
}

/** The function that an operator means for dates, timestamps and intervals, if it means one. */
export function datetimeArithmetic({ operator, left, right }: Arithmetic, analysis: Analysis): Expression | undefined {
  const { call } = analysis;
  const [a, b] = [dataType(left), dataType(right)];
  const movable = (type: DataType): boolean => !isInterval(type) && type.kind !== "void";
  switch (operator) {
    case "+":
      if (isDatetime(a) && b.kind === "void")
        return shift(left, cast(right, DAY_TO_SECOND, analysis.mode), false, analysis);
      if (movable(a) && isInterval(b)) return shift(left, right, false, analysis);
      if (isInterval(a) && movable(b)) return shift(right, left, false, analysis);
      if (a.kind === "date" && b.kind !== "string") return call("date_add", left, right);
      return b.kind === "date" && a.kind !== "string" ? call("date_add", right, left) : undefined;
    case "-":
      if (a.kind === "date" && b.kind === "void") return call("subtractdates", left, right);
      if (movable(a) && isInterval(b)) return shift(left, right, true, analysis);
      if (isTimestamp(a) || isTimestamp(b)) return call("subtracttimestamps", left, right);
      if (b.kind === "date" || (a.kind === "date" && b.kind === "string" && analysis.mode === "ansi"))
        return call("subtractdates", left, right);
      return a.kind === "date" && b.kind !== "string" ? call("date_sub", left, right) : undefined;
    case "*":
      if (isAnsiInterval(a)) return call("multiplyinterval", left, right);
      return isAnsiInterval(b) ? call("multiplyinterval", right, left) : undefined;
    case "/":
      return isAnsiInterval(a) ? call("divideinterval", left, right) : undefined;
    default:
      return undefined;
  }
}
