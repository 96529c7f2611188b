import { truncated } from "../truncated.ts";
import type { DataType, StructField } from "./data-type.ts";

export const quoteIfNeeded = (name: string): string =>
  /^[A-Za-z_]\w*$/.test(name) ? name : `\`${name.replaceAll("`", "``")}\``;

/** As plans show it: `array<decimal(10,2)>`. */
export function typeName(type: DataType): string {
  switch (type.kind) {
    case "decimal":
      return `decimal(${type.precision},${type.scale})`;
    case "yearMonthInterval":
    case "dayTimeInterval":
      return type.from === type.to ? `interval ${type.from}` : `interval ${type.from} to ${type.to}`;
    case "array":
      return `array<${typeName(type.element)}>`;
    case "map":
      return `map<${typeName(type.key)},${typeName(type.value)}>`;
    case "struct": {
      const fields = type.fields.map((field) => `${field.name}:${typeName(field.type)}`);
      return `struct<${truncated(fields, String, ",")}>`;
    }
    default:
      return type.kind;
  }
}

const fieldSql = (field: StructField): string =>
  `${quoteIfNeeded(field.name)}: ${sqlTypeName(field.type)}${field.nullable ? "" : " NOT NULL"}`;

/** As column names and messages show it: `ARRAY<DECIMAL(10,2)>`. */
export function sqlTypeName(type: DataType): string {
  switch (type.kind) {
    case "array":
      return `ARRAY<${sqlTypeName(type.element)}>`;
    case "map":
      return `MAP<${sqlTypeName(type.key)}, ${sqlTypeName(type.value)}>`;
    case "struct":
      return `STRUCT<${type.fields.map(fieldSql).join(", ")}>`;
    default:
      return typeName(type).toUpperCase();
  }
}
