import { notModelled, PlanError } from "../../../errors.ts";
import type { Literal } from "../../../expressions/expression.ts";
import type { Span } from "../../../tree/node.ts";
import { castValue } from "../../../types/cast.ts";
import {
  BIGINT,
  BINARY,
  DATE,
  type DataType,
  DOUBLE,
  FLOAT,
  SMALLINT,
  STRING,
  TIMESTAMP,
  TIMESTAMP_NTZ,
  TINYINT,
} from "../../../types/data-type.ts";
import { decimalLiteral, fitsBits, integerLiteral } from "../../numbers.ts";
import type { Cursor } from "../../syntax/cursor.ts";
import { syntaxError } from "../../syntax/syntax-error.ts";
import { stringValue } from "../strings.ts";

const INTEGER_SUFFIXES = new Map<string, readonly [DataType, bits: number]>([
  ["Y", [TINYINT, 8]],
  ["S", [SMALLINT, 16]],
  ["L", [BIGINT, 64]],
]);

const DATETIME_TYPES = new Map([
  ["DATE", DATE],
  ["TIMESTAMP", TIMESTAMP],
  ["TIMESTAMP_LTZ", TIMESTAMP],
  ["TIMESTAMP_NTZ", TIMESTAMP_NTZ],
]);

const outOfRange = (text: string, type: DataType, span: Span): PlanError =>
  new PlanError("INVALID_NUMERIC_LITERAL_RANGE", `${text} does not fit in a ${type.kind}.`, span);

/** A number, with its minus sign if it has one. */
export function numberLiteral(cursor: Cursor): Literal {
  const first = cursor.peek();
  const sign = cursor.accept("-") ? "-" : "";
  if (cursor.peek().type !== "number") throw cursor.unexpected("a number");
  const text = `${sign}${cursor.next().text.toUpperCase()}`;
  const span = cursor.spanFrom(first);
  const suffix = /[A-Z]*$/.exec(text)?.[0] ?? "";
  const digits = text.slice(0, text.length - suffix.length);
  const whole = /^-?\d+$/.test(digits);
  const integer = INTEGER_SUFFIXES.get(suffix);
  if (integer) {
    const [type, bits] = integer;
    if (!whole) throw syntaxError(`Only a whole number can end in ${suffix}.`, span);
    if (!fitsBits(BigInt(digits), bits)) throw outOfRange(digits, type, span);
    return { kind: "Literal", value: type === BIGINT ? BigInt(digits) : Number(digits), type, span };
  }
  if (suffix === "BD") return decimalLiteral(digits, span);
  if (!suffix && !digits.includes("E"))
    return whole ? integerLiteral(BigInt(digits), span) : decimalLiteral(digits, span);
  const [type, value] = suffix === "F" ? [FLOAT, Math.fround(Number(digits))] : [DOUBLE, Number(digits)];
  if (!Number.isFinite(value)) throw outOfRange(digits, type, span);
  return { kind: "Literal", value, type, span };
}

/** A date, timestamp or interval, from its text. */
export function literalFromText(text: string, type: DataType, span?: Span): Literal {
  if (/^\s*(now|today|tomorrow|yesterday|epoch)\s*$/i.test(text)) throw notModelled(`the special date '${text}'`, span);
  const value = castValue(text, STRING, type, "try");
  if (value === null) throw new PlanError("INVALID_TYPED_LITERAL", `'${text}' is not a valid ${type.kind}.`, span);
  return { kind: "Literal", value, type, span };
}

/** `DATE '2024-01-31'`, `X'1F'` and their like. */
export function typedLiteral(cursor: Cursor): Literal {
  const first = cursor.next();
  const text = stringValue(cursor);
  const span = cursor.spanFrom(first);
  const type = DATETIME_TYPES.get(first.key);
  if (type) return literalFromText(text, type, span);
  if (first.key === "TIME") throw notModelled("the TIME type", span);
  if (first.key !== "X") {
    const message = `Only DATE, TIMESTAMP, INTERVAL or X can stand before a string. Is an operator missing after ${first.text}? An alias takes backticks, not quotes.`;
    throw new PlanError("UNSUPPORTED_TYPED_LITERAL", message, span);
  }
  if (/[^\da-f]/i.test(text)) throw new PlanError("INVALID_TYPED_LITERAL", `'${text}' is not hexadecimal.`, span);
  const pairs = (text.length % 2 ? `0${text}` : text).match(/../g) ?? [];
  return { kind: "Literal", value: Uint8Array.from(pairs, (pair) => Number.parseInt(pair, 16)), type: BINARY, span };
}
