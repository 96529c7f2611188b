import { hexText } from "../types/bytes.ts";
import type { DataType } from "../types/data-type.ts";
import { javaDecimalText } from "../types/decimal.ts";
import { sqlTypeName } from "../types/type-names.ts";
import { innerTypes, isAnsiInterval, isDatetime, isNested } from "../types/type-properties.ts";
import type { MapValue, Row, Value } from "../types/value.ts";
import { valueText } from "../types/value-text.ts";
import type { Literal } from "./expression.ts";
import { isPacked, packedText } from "./packed-arrays.ts";

const hex = (value: Value): string => hexText(value as Uint8Array).toUpperCase();

/** A value as Spark holds it, which is how it shows inside arrays and sets: a date is its number of days. */
export function internalText(value: Value, type: DataType): string {
  if (value === null || isDatetime(type) || isAnsiInterval(type)) return String(value);
  const list = (items: Row, typeAt: (index: number) => DataType): string =>
    `[${items.map((item, index) => internalText(item, typeAt(index))).join(",")}]`;
  switch (type.kind) {
    case "decimal":
      return javaDecimalText(value as bigint, type.scale);
    case "array":
      if (isPacked(value as Row)) return packedText(value as Row, type.element);
      return list(value as Row, () => type.element);
    case "struct":
      return list(value as Row, (index) => innerTypes(type)[index] as DataType);
    case "map": {
      const keys = list(
        (value as MapValue).map(([key]) => key),
        () => type.key,
      );
      const values = list(
        (value as MapValue).map(([, item]) => item),
        () => type.value,
      );
      return `keys: ${keys}, values: ${values}`;
    }
    default:
      return valueText(value, type);
  }
}

/** A constant in a plan. */
export function printLiteral({ value, type }: Pick<Literal, "value" | "type">): string {
  if (value === null) return "null";
  if (type.kind === "binary") return `0x${hex(value)}`;
  if (type.kind === "map") return `map(${internalText(value, type)})`;
  return isDatetime(type) || isAnsiInterval(type) ? valueText(value, type) : internalText(value, type);
}

/** A constant in a generated column name. */
export function literalSql({ value, type }: Pick<Literal, "value" | "type">): string {
  if (value === null) return "NULL";
  if (type.kind === "binary") return `X'${hex(value)}'`;
  if (isDatetime(type) || type.kind === "interval") return `${sqlTypeName(type)} '${valueText(value, type)}'`;
  if (type.kind !== "array") return printLiteral({ value, type });
  return `ARRAY(${(value as Row).map((item) => typedLiteralSql({ value: item, type: type.element })).join(", ")})`;
}

const SUFFIXES: Partial<Record<DataType["kind"], string>> = {
  tinyint: "Y",
  smallint: "S",
  bigint: "L",
  double: "D",
  decimal: "BD",
};

/** A constant as SQL that reads back with the same type. */
export function typedLiteralSql({ value, type }: Pick<Literal, "value" | "type">): string {
  const bare = literalSql({ value, type });
  if (value === null) return type.kind === "void" || isNested(type) ? bare : `CAST(NULL AS ${sqlTypeName(type)})`;
  if (type.kind === "float") return `CAST('${bare}' AS FLOAT)`;
  return type.kind === "string" ? `'${bare.replace(/['\\]/g, "\\$&")}'` : bare + (SUFFIXES[type.kind] ?? "");
}
