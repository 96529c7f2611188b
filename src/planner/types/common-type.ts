import { castMakesNull, holdsEveryValue, numericRank } from "./castable.ts";
import {
  arrayOf,
  BIGINT,
  type DataType,
  type DecimalType,
  DOUBLE,
  decimal,
  mapOf,
  STRING,
  type StructField,
  structOf,
  TIMESTAMP,
  TIMESTAMP_NTZ,
} from "./data-type.ts";
import { decimalFor, MAX_PRECISION } from "./decimal.ts";
import { INTERVAL_UNITS, type IntervalUnit } from "./intervals.ts";
import {
  isAnsiInterval,
  isAtomic,
  isDatetime,
  isDecimal,
  isFloating,
  isIntegral,
  isNested,
  isNumeric,
  sameType,
} from "./type-properties.ts";

/** Finds a type for values of two types, if there is one. */
export type Merge = (a: DataType, b: DataType) => DataType | undefined;

function mergeFields(a: StructField, b: StructField | undefined, merge: Merge): StructField | undefined {
  const type = b && a.name.toLowerCase() === b.name.toLowerCase() ? merge(a.type, b.type) : undefined;
  if (!b || !type) return undefined;
  return { name: a.name, type, nullable: [a, b].some((field) => field.nullable || castMakesNull(field.type, type)) };
}

/** Merges arrays, maps or structs part by part. */
function mergeNested(a: DataType, b: DataType, merge: Merge): DataType | undefined {
  const part = (first: DataType, second: DataType, nullable: boolean): StructField | undefined =>
    mergeFields({ name: "", type: first, nullable }, { name: "", type: second, nullable }, merge);
  if (a.kind === "array" && b.kind === "array") {
    const element = part(a.element, b.element, a.containsNull || b.containsNull);
    return element && arrayOf(element.type, element.nullable);
  }
  if (a.kind === "map" && b.kind === "map") {
    const key = part(a.key, b.key, false);
    const value = part(a.value, b.value, a.valueContainsNull || b.valueContainsNull);
    return key && !key.nullable && value ? mapOf(key.type, value.type, value.nullable) : undefined;
  }
  if (a.kind !== "struct" || b.kind !== "struct" || a.fields.length !== b.fields.length) return undefined;
  const fields = a.fields.flatMap((field, index) => mergeFields(field, b.fields[index], merge) ?? []);
  return fields.length === a.fields.length ? structOf(fields) : undefined;
}

/** One type for branches whose types differ at most in where they allow nulls. */
export const mergeNullability = (a: DataType, b: DataType): DataType =>
  (isNested(a) && mergeNested(a, b, mergeNullability)) || a;

/** A common type that loses no digits. */
export function tightestType(a: DataType, b: DataType, ansi: boolean): DataType | undefined {
  if (a.kind === "void") return b;
  if (b.kind === "void") return a;
  if (isNested(a)) return mergeNested(a, b, (x, y) => tightestType(x, y, ansi));
  if (sameType(a, b)) return a;
  if (isDecimal(a) && isIntegral(b) && holdsEveryValue(a, b)) return a;
  if (isDecimal(b) && isIntegral(a) && holdsEveryValue(b, a)) return b;
  if (numericRank(a) >= 0 && numericRank(b) >= 0) {
    const wider = numericRank(a) > numericRank(b) ? a : b;
    return ansi && wider.kind === "float" ? DOUBLE : wider;
  }
  if (isDatetime(a) && isDatetime(b))
    return a.kind === "timestamp" || b.kind === "timestamp" ? TIMESTAMP : TIMESTAMP_NTZ;
  if (!("from" in a && "from" in b && a.kind === b.kind)) return undefined;
  const used: IntervalUnit[] = [a.from, a.to, b.from, b.to];
  const units = INTERVAL_UNITS.filter((unit) => used.includes(unit));
  return { kind: a.kind, from: units[0], to: units.at(-1) } as DataType;
}

/** Keeps the whole digits of both, and as many decimals as then fit. */
export function widerDecimal(a: DecimalType, b: DecimalType): DecimalType {
  const wholeDigits = Math.max(a.precision - a.scale, b.precision - b.scale);
  const scale = Math.min(Math.max(a.scale, b.scale), MAX_PRECISION - wholeDigits);
  return decimal(wholeDigits + scale, scale);
}

function widerNumber(a: DataType, b: DataType): DataType | undefined {
  if (!isNumeric(a) || !isNumeric(b)) return undefined;
  return isFloating(a) || isFloating(b) ? DOUBLE : widerDecimal(decimalFor(a), decimalFor(b));
}

/** ANSI mode reads the string as the other type. Before it, the other value became a string. */
export function typeWithString(a: DataType, b: DataType, ansi: boolean): DataType | undefined {
  if (a.kind !== "string" && b.kind !== "string") return undefined;
  const other = a.kind === "string" ? b : a;
  if (!isAtomic(other)) return undefined;
  if (!ansi) return other.kind === "boolean" || other.kind === "binary" ? undefined : STRING;
  if (isNumeric(other)) return isIntegral(other) ? BIGINT : DOUBLE;
  return isAnsiInterval(other) ? undefined : other;
}

function widerTypeOfTwo(a: DataType, b: DataType, ansi: boolean, promotesStrings = true): DataType | undefined {
  return (
    tightestType(a, b, ansi) ??
    widerNumber(a, b) ??
    (promotesStrings ? typeWithString(a, b, ansi) : undefined) ??
    mergeNested(a, b, (x, y) => widerTypeOfTwo(x, y, ansi, promotesStrings))
  );
}

const holdsStrings = (type: DataType): boolean =>
  type.kind === "string" || (type.kind === "array" && holdsStrings(type.element));

/** The type of a UNION's column, a CASE or an array. Outside ANSI mode strings go first, as they absorb the rest. */
export function commonType(types: readonly DataType[], ansi: boolean, promotesStrings = true): DataType | undefined {
  const ordered = ansi ? types : types.toSorted((a, b) => Number(holdsStrings(b)) - Number(holdsStrings(a)));
  return ordered.reduce<DataType | undefined>(
    (common, type) => common && widerTypeOfTwo(common, type, ansi, promotesStrings),
    { kind: "void" },
  );
}
