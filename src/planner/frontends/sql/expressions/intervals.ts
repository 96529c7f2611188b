import { PlanError } from "../../../errors.ts";
import type { Literal } from "../../../expressions/expression.ts";
import type { Span } from "../../../tree/node.ts";
import { fitsBits } from "../../numbers.ts";
import type { Cursor } from "../../syntax/cursor.ts";
import type { Token } from "../../syntax/scanner.ts";
import { intervalType } from "../data-types.ts";
import { stringValue } from "../strings.ts";
import { literalFromText } from "./literals.ts";

type Amount = readonly [count: string, unit: string];

/** Largest first, each with the field of an interval that it counts toward, and its months or microseconds. */
const UNITS = new Map<string, readonly [field: string, size: bigint]>([
  ["year", ["year", 12n]],
  ["month", ["month", 1n]],
  ["week", ["day", 604_800_000_000n]],
  ["day", ["day", 86_400_000_000n]],
  ["hour", ["hour", 3_600_000_000n]],
  ["minute", ["minute", 60_000_000n]],
  ["second", ["second", 1_000_000n]],
  ["millisecond", ["second", 1000n]],
  ["microsecond", ["second", 1n]],
]);

const singular = (unit: string): string => unit.toLowerCase().replace(/s$/, "");

const isUnit = (token: Token): boolean => token.type === "word" && UNITS.has(singular(token.text));

function atAmount(cursor: Cursor, ahead: number): boolean {
  const signed = ["+", "-"].includes(cursor.peek(ahead).key) ? 1 : 0;
  const { type } = cursor.peek(ahead + signed);
  return (type === "number" || type === "string") && isUnit(cursor.peek(ahead + signed + 1));
}

/** Otherwise `interval` is a column's name. */
export const atInterval = (cursor: Cursor): boolean =>
  cursor.at("INTERVAL") && (atAmount(cursor, 1) || ["string", "number"].includes(cursor.peek(1).type));

function amount(cursor: Cursor): Amount {
  const negative = cursor.acceptAny("+", "-") === "-";
  const count = cursor.peek().type === "string" ? stringValue(cursor).trim() : cursor.next().text;
  return [negative ? `-${count}`.replace("--", "") : count, singular(cursor.next().text)];
}

function sumOf(amounts: readonly Amount[], span: Span): Literal {
  let total = 0n;
  for (const [count, unit] of amounts) {
    const [, sign, whole = "", fraction = ""] = /^([-+]?)(\d+)(?:\.(\d{1,9}))?$/.exec(count) ?? [];
    const size = UNITS.get(unit)?.[1];
    if (!size || !whole || (fraction && unit !== "second")) {
      const message = `"${count} ${unit}" is not a length of time. Write a whole number and a unit, as in 7 DAYS.`;
      throw new PlanError("INVALID_INTERVAL_FORMAT", message, span);
    }
    total += (BigInt(whole) * size + BigInt(fraction.padEnd(6, "0").slice(0, 6))) * (sign === "-" ? -1n : 1n);
  }
  const fields = [...UNITS].filter(([name]) => amounts.some(([, unit]) => unit === name)).map(([, [field]]) => field);
  const type = intervalType(fields[0] ?? "", fields.at(-1) ?? "");
  if (!type) {
    const message = "An interval counts either years and months, or days and smaller units. Add two intervals instead.";
    throw new PlanError("INVALID_INTERVAL_FORMAT", message, span);
  }
  const inMonths = type.kind === "yearMonthInterval";
  if (!fitsBits(total, inMonths ? 32 : 64))
    throw new PlanError("INVALID_INTERVAL_FORMAT", "This interval is too long.", span);
  return { kind: "Literal", value: inMonths ? Number(total) : total, type, span };
}

/** `INTERVAL 1 DAY 2 HOURS`, `INTERVAL '1 day'` or `INTERVAL '1-6' YEAR TO MONTH`. */
export function intervalLiteral(cursor: Cursor): Literal {
  const first = cursor.next();
  if (!atAmount(cursor, 0)) {
    if (cursor.peek().type === "number") {
      cursor.next();
      throw cursor.unexpected("a unit of time, such as DAYS");
    }
    const text = stringValue(cursor);
    const amounts = [...text.replace(/^\s*interval/i, "").matchAll(/(\S+)\s*(\S*)/g)];
    if (!amounts.length || amounts.some(([, , unit = ""]) => !UNITS.has(singular(unit)))) {
      throw new PlanError(
        "INVALID_TYPED_LITERAL",
        `'${text}' is not an interval such as '7 days'.`,
        cursor.spanFrom(first),
      );
    }
    return sumOf(
      amounts.map(([, count = "", unit = ""]) => [count, singular(unit)]),
      cursor.spanFrom(first),
    );
  }
  const [text, from] = amount(cursor);
  if (cursor.accept("TO")) {
    const type = intervalType(from, singular(cursor.peek().text));
    if (!type) throw cursor.unexpected(`a unit smaller than ${from}`);
    cursor.next();
    return literalFromText(text, type, cursor.spanFrom(first));
  }
  const amounts: Amount[] = [[text, from]];
  while (atAmount(cursor, 0)) amounts.push(amount(cursor));
  return sumOf(amounts, cursor.spanFrom(first));
}
