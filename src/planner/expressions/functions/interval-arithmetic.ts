import { PlanError } from "../../errors.ts";
import { addMonths, addMonthsToTimestamp, dayOf, startOfDay } from "../../types/calendar.ts";
import { TIMESTAMP_NTZ } from "../../types/data-type.ts";
import { divideRounded, type Exact, powerOfTen, rescale } from "../../types/decimal.ts";
import {
  type AnsiIntervalType,
  type CalendarInterval,
  DAY_TO_SECOND,
  intervalValue,
  YEAR_TO_MONTH,
} from "../../types/intervals.ts";
import { exactOf, type Numeric } from "../../types/numbers.ts";
import type { CallSite, ScalarFunction } from "../function-definition.ts";
import { dataType } from "../properties.ts";
import { at, bracketed, castUnlessSame, firstType, infix, mismatch, shownAs, typeAt } from "./define.ts";

export function addInterval(micros: bigint, interval: bigint | CalendarInterval): bigint {
  if (typeof interval === "bigint") return micros + interval;
  return addMonthsToTimestamp(micros, interval[0]) + startOfDay(interval[1]) + interval[2];
}

const sum = (fn: ScalarFunction): ScalarFunction => ({
  ...fn,
  internal: true,
  returns: firstType,
  ...shownAs(infix("+")),
});

const fullIntervalType = (call: CallSite): AnsiIntervalType =>
  firstType(call).kind === "yearMonthInterval" ? YEAR_TO_MONTH : DAY_TO_SECOND;

const scaling = (name: string, symbol: string, scale: (amount: bigint, by: Exact) => bigint): ScalarFunction => ({
  name,
  internal: true,
  takes: [["yearMonthInterval", "dayTimeInterval"], "numeric"],
  returns: fullIntervalType,
  ...shownAs(bracketed(symbol)),
  compile: (call) => (amount: Numeric, factor: Numeric) => {
    const by = exactOf(factor, typeAt(call, 1));
    if (!by) throw new PlanError("INTERVAL_ARITHMETIC_OVERFLOW", `An interval cannot be scaled by ${factor}.`);
    return intervalValue(scale(BigInt(amount), by), fullIntervalType(call));
  },
});

function divide(amount: bigint, { unscaled, scale }: Exact): bigint {
  if (unscaled === 0n) throw new PlanError("INTERVAL_DIVIDED_BY_ZERO", "An interval is divided by zero.");
  return divideRounded(amount * powerOfTen(Math.max(scale, 0)), unscaled * powerOfTen(Math.max(-scale, 0)));
}

/** What the arithmetic operators mean for dates, timestamps and intervals. */
export const INTERVAL_ARITHMETIC: readonly ScalarFunction[] = [
  sum({ name: "dateaddyminterval", takes: ["date", "yearMonthInterval"], evaluate: addMonths }),
  sum({ name: "timestampaddyminterval", takes: ["anyTimestamp", "yearMonthInterval"], evaluate: addMonthsToTimestamp }),
  sum({
    name: "timestampaddinterval",
    takes: ["anyTimestamp", ["interval", "dayTimeInterval"]],
    evaluate: addInterval,
  }),
  sum({
    name: "dateaddinterval",
    takes: ["date", "interval"],
    evaluate: (days: number, interval: CalendarInterval) => dayOf(addInterval(startOfDay(days), interval)),
  }),
  {
    name: "datetimesub",
    internal: true,
    takes: ["any", "any", "any"],
    meaning: (args) => at(args, 2),
    ...shownAs(infix("-")),
  },
  {
    name: "subtractdates",
    internal: true,
    takes: ["date", "date"],
    returns: { ...DAY_TO_SECOND, to: "day" },
    ...shownAs(bracketed("-")),
    evaluate: (end: number, start: number) => startOfDay(end - start),
  },
  {
    name: "subtracttimestamps",
    internal: true,
    takes: ["anyTimestamp", "anyTimestamp"],
    prepare: (args, { unify, mode }) => {
      const kinds = args.map((arg) => dataType(arg).kind);
      const zoneless = kinds.includes("timestamp_ntz")
        ? args.map((arg) => castUnlessSame(arg, TIMESTAMP_NTZ, mode))
        : args;
      if (mode === "ansi" || !kinds.includes("string")) return unify(zoneless);
      throw mismatch(
        "UNEXPECTED_INPUT_TYPE",
        "Outside ANSI mode, a string must be cast before it is subtracted from a timestamp.",
      );
    },
    returns: DAY_TO_SECOND,
    ...shownAs(bracketed("-")),
    evaluate: (end: bigint, start: bigint) => end - start,
  },
  scaling("multiplyinterval", "*", (amount, by) => rescale(amount * by.unscaled, by.scale, 0)),
  scaling("divideinterval", "/", divide),
];
