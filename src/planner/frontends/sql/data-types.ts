import { notModelled, PlanError } from "../../errors.ts";
import { nearMatches } from "../../near-matches.ts";
import {
  type AtomicTypeName,
  arrayOf,
  CALENDAR_INTERVAL,
  type DataType,
  type DayTimeUnit,
  decimal,
  mapOf,
  STRING,
  type StructField,
  structOf,
} from "../../types/data-type.ts";
import type { Cursor } from "../syntax/cursor.ts";
import { identifier } from "./names.ts";
import { stringValue, wholeNumber } from "./strings.ts";

const ATOMIC_TYPES = new Map<string, AtomicTypeName>([
  ["VOID", "void"],
  ["BOOLEAN", "boolean"],
  ["TINYINT", "tinyint"],
  ["BYTE", "tinyint"],
  ["SMALLINT", "smallint"],
  ["SHORT", "smallint"],
  ["INT", "int"],
  ["INTEGER", "int"],
  ["BIGINT", "bigint"],
  ["LONG", "bigint"],
  ["FLOAT", "float"],
  ["REAL", "float"],
  ["DOUBLE", "double"],
  ["STRING", "string"],
  ["BINARY", "binary"],
  ["DATE", "date"],
  ["TIMESTAMP", "timestamp"],
  ["TIMESTAMP_LTZ", "timestamp"],
  ["TIMESTAMP_NTZ", "timestamp_ntz"],
]);

const UNMODELLED_TYPES = new Set(["VARIANT", "TIME", "GEOMETRY", "GEOGRAPHY"]);

const DAY_TIME_UNITS: readonly DayTimeUnit[] = ["day", "hour", "minute", "second"];

/** The type that runs from one unit of time to the same or a smaller one, if there is such a type. */
export function intervalType(from: string, to: string): DataType | undefined {
  if ((from === "year" || from === "month") && (to === from || to === "month")) {
    return { kind: "yearMonthInterval", from, to };
  }
  const units = DAY_TIME_UNITS.filter((unit) => unit === from || unit === to);
  const [first, last = first] = units;
  return first === from && last === to ? { kind: "dayTimeInterval", from: first, to: last } : undefined;
}

function intervalUnits(cursor: Cursor): DataType {
  const from = cursor.acceptAny("YEAR", "MONTH", "DAY", "HOUR", "MINUTE", "SECOND");
  if (!from) return CALENDAR_INTERVAL;
  if (!cursor.accept("TO")) return intervalType(from.toLowerCase(), from.toLowerCase()) ?? CALENDAR_INTERVAL;
  const type = intervalType(from.toLowerCase(), cursor.peek().text.toLowerCase());
  if (!type) throw cursor.unexpected(`a unit smaller than ${from}`);
  cursor.next();
  return type;
}

function decimalType(cursor: Cursor): DataType {
  const first = cursor.peek(-1);
  const [precision = 10, scale = 0] = cursor.at("(") ? cursor.listInParentheses(wholeNumber) : [];
  if (precision > 38 || scale > precision) {
    const message = "A decimal has a precision of 38 at most, and a scale no greater than its precision.";
    throw new PlanError("DECIMAL_PRECISION_EXCEEDS_MAX_PRECISION", message, cursor.spanFrom(first));
  }
  return decimal(precision, scale);
}

function inAngles<T>(cursor: Cursor, example: string, content: () => T): T {
  if (!cursor.accept("<")) {
    const message = `This type needs its contents in angle brackets, as in ${example}.`;
    throw new PlanError("INCOMPLETE_TYPE_DEFINITION", message, cursor.spanOf(cursor.peek(-1)));
  }
  const result = cursor.nested(content);
  cursor.expect(">");
  return result;
}

export function dataType(cursor: Cursor): DataType {
  const token = cursor.peek();
  const name = identifier(cursor, "a data type").toUpperCase();
  const span = cursor.spanOf(token);
  if (cursor.at("COLLATE")) throw notModelled("collations", span);
  if (name === "TIMESTAMP" && cursor.accept("WITHOUT", "TIME", "ZONE")) return { kind: "timestamp_ntz" };
  const atomic = ATOMIC_TYPES.get(name);
  if (atomic) return { kind: atomic };
  switch (name) {
    case "DECIMAL":
    case "DEC":
    case "NUMERIC":
      return decimalType(cursor);
    case "CHAR":
    case "CHARACTER":
    case "VARCHAR":
      if (!cursor.at("(")) throw new PlanError("DATATYPE_MISSING_SIZE", `Give ${name} a length, or use STRING.`, span);
      cursor.inParentheses(wholeNumber);
      return name.toUpperCase() === "VARCHAR" ? STRING : { kind: "string", padded: true };
    case "INTERVAL":
      return intervalUnits(cursor);
    case "ARRAY":
      return inAngles(cursor, "ARRAY<INT>", () => arrayOf(dataType(cursor)));
    case "MAP":
      return inAngles(cursor, "MAP<STRING, INT>", () => {
        const key = dataType(cursor);
        cursor.expect(",");
        return mapOf(key, dataType(cursor));
      });
    case "STRUCT":
      return structOf(cursor.accept("<>") ? [] : inAngles(cursor, "STRUCT<id: INT>", () => cursor.list(field)));
  }
  if (UNMODELLED_TYPES.has(name)) throw notModelled(`the ${name} type`, span);
  const suggestions = nearMatches(name, [...ATOMIC_TYPES.keys(), "DECIMAL", "NUMERIC"]);
  throw new PlanError("UNSUPPORTED_DATATYPE", `Spark has no data type called ${token.text}.`, span, suggestions);
}

/** `name type`, or `name: type`. */
export function field(cursor: Cursor): StructField {
  const name = identifier(cursor, "a column name");
  cursor.accept(":");
  const type = dataType(cursor);
  const nullable = !cursor.accept("NOT", "NULL");
  if (cursor.accept("COMMENT")) stringValue(cursor);
  return { name, type, nullable };
}
