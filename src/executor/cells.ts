import type { Cell } from "../planner/catalog/table.ts";
import type { Attribute } from "../planner/expressions/expression.ts";
import { castValue } from "../planner/types/cast.ts";
import { type DataType, STRING } from "../planner/types/data-type.ts";
import type { Row, Value } from "../planner/types/value.ts";

type Fields = { readonly [key: string]: Cell };

/** Reads a cell of a sample row. A struct is read by its fields' names, so a pruned one gets only those. */
export function cellValue(cell: Cell | undefined, type: DataType): Value {
  if (cell === null || cell === undefined) return null;
  switch (type.kind) {
    case "array":
      return (cell as readonly Cell[]).map((item) => cellValue(item, type.element));
    case "map":
      return Object.entries(cell as Fields).map(([key, value]) => [
        cellValue(key, type.key),
        cellValue(value, type.value),
      ]);
    case "struct":
      return type.fields.map((field) => cellValue((cell as Fields)[field.name], field.type));
    case "int":
    case "double":
      return typeof cell === "number" ? cell : castValue(String(cell), STRING, type, "ansi");
    default:
      return castValue(String(cell), STRING, type, "ansi");
  }
}

/** A value as Spark casts it to a string. */
export const cellText = (value: Value, type: DataType): string | null =>
  value === null ? null : (castValue(value, type, STRING, "ansi") as string);

export const rowTexts = (row: Row, columns: readonly Attribute[]): (string | null)[] =>
  columns.map(({ type }, index) => cellText(row[index] ?? null, type));
