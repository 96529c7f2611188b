import { literal } from "../../expressions/build.ts";
import { plans } from "../../logical/tree.ts";
import { dayOf, startOfDay } from "../../types/calendar.ts";
import { isDatetime } from "../../types/type-properties.ts";
import { everywhere } from "../rule.ts";
import { stringValue } from "../support/literals.ts";

const DAYS_FROM_TODAY = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
]);

function instantNamed(word: string, now: bigint): bigint | undefined {
  const days = DAYS_FROM_TODAY.get(word);
  if (days !== undefined) return startOfDay(dayOf(now) + days);
  return word === "now" ? now : word === "epoch" ? 0n : undefined;
}

/** A few words can be cast to a date or timestamp, but only as constants. */
export const specialDatetimeValues = everywhere("SpecialDatetimeValues", (plan, { now }) =>
  plans.transformExpressionsDown(plan, {
    Cast({ child, type }) {
      const word = isDatetime(type) ? stringValue(child)?.trim().toLowerCase() : undefined;
      const instant = word === undefined ? undefined : instantNamed(word, BigInt(now) * 1000n);
      return instant === undefined ? undefined : literal(type.kind === "date" ? dayOf(instant) : instant, type);
    },
  }),
);
