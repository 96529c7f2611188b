import { arrayOf, type DataType, type DecimalType, mapOf, structOf } from "./data-type.ts";

const INTEGRAL_BITS: Partial<Record<DataType["kind"], number>> = { tinyint: 8, smallint: 16, int: 32, bigint: 64 };

/** The width of an integral type, and 0 for any other. */
export const bitsOf = (type: DataType): number => INTEGRAL_BITS[type.kind] ?? 0;

export const isIntegral = (type: DataType): boolean => bitsOf(type) > 0;
export const isFloating = (type: DataType): boolean => type.kind === "float" || type.kind === "double";
export const isDecimal = (type: DataType): type is DecimalType => type.kind === "decimal";
export const isNumeric = (type: DataType): boolean => isIntegral(type) || isFloating(type) || isDecimal(type);
export const isTimestamp = (type: DataType): boolean => type.kind === "timestamp" || type.kind === "timestamp_ntz";
export const isDatetime = (type: DataType): boolean => type.kind === "date" || isTimestamp(type);

export const isAnsiInterval = (type: DataType): boolean =>
  type.kind === "yearMonthInterval" || type.kind === "dayTimeInterval";

export const isNested = (type: DataType): boolean =>
  type.kind === "array" || type.kind === "map" || type.kind === "struct";

export const isAtomic = (type: DataType): boolean =>
  !isNested(type) && type.kind !== "void" && type.kind !== "interval";

/** The types directly inside an array, map or struct. */
export function innerTypes(type: DataType): readonly DataType[] {
  if (type.kind === "array") return [type.element];
  if (type.kind === "map") return [type.key, type.value];
  return type.kind === "struct" ? type.fields.map((field) => field.type) : [];
}

export const containsType = (type: DataType, test: (type: DataType) => boolean): boolean =>
  test(type) || innerTypes(type).some((inner) => containsType(inner, test));

export const isOrderable = (type: DataType): boolean =>
  !containsType(type, ({ kind }) => kind === "map" || kind === "interval");

function matches(a: DataType, b: DataType, sameName: (a: string, b: string) => boolean): boolean {
  if (a === b) return true;
  if (a.kind !== b.kind) return false;
  if (a.kind === "decimal" && b.kind === "decimal") return a.precision === b.precision && a.scale === b.scale;
  if ("from" in a && "from" in b) return a.from === b.from && a.to === b.to;
  if (a.kind === "struct" && b.kind === "struct") {
    if (a.fields.length !== b.fields.length) return false;
    if (!a.fields.every((field, index) => sameName(field.name, b.fields[index]?.name ?? ""))) return false;
  }
  const others = innerTypes(b);
  return innerTypes(a).every((inner, index) => matches(inner, others[index] as DataType, sameName));
}

/** Equal but for nullability and the case of field names. */
export const sameType = (a: DataType, b: DataType): boolean =>
  matches(a, b, (first, second) => first.toLowerCase() === second.toLowerCase());

/** Equal but for nullability and field names. */
export const sameShape = (a: DataType, b: DataType): boolean => matches(a, b, () => true);

/** The same type with nulls allowed everywhere inside, as a file source reports it. */
export function asNullable(type: DataType): DataType {
  if (type.kind === "array") return arrayOf(asNullable(type.element));
  if (type.kind === "map") return mapOf(asNullable(type.key), asNullable(type.value));
  if (type.kind !== "struct") return type;
  return structOf(type.fields.map((field) => ({ ...field, type: asNullable(field.type), nullable: true })));
}

/** The bytes that size estimates assume for one value. */
export function defaultSize(type: DataType): number {
  switch (type.kind) {
    case "void":
    case "boolean":
    case "tinyint":
      return 1;
    case "smallint":
      return 2;
    case "int":
    case "float":
    case "date":
    case "yearMonthInterval":
      return 4;
    case "bigint":
    case "double":
    case "timestamp":
    case "timestamp_ntz":
    case "dayTimeInterval":
      return 8;
    case "decimal":
      return type.precision <= 18 ? 8 : 16;
    case "interval":
      return 16;
    case "string":
      return 20;
    case "binary":
      return 100;
    default:
      return innerTypes(type).reduce((total, inner) => total + defaultSize(inner), 0);
  }
}

/** How many plain values a type holds, however they are nested. */
export const leafCount = (type: DataType): number =>
  isNested(type) ? innerTypes(type).reduce((count, inner) => count + leafCount(inner), 0) : 1;
