import type { DataType, StructField } from "./data-type.ts";
import { INTERVAL_UNITS } from "./intervals.ts";

const CLASSES: Partial<Record<DataType["kind"], string>> = {
  void: "Null",
  tinyint: "Byte",
  smallint: "Short",
  int: "Integer",
  bigint: "Long",
  timestamp_ntz: "TimestampNTZ",
  interval: "CalendarInterval",
};

export const fieldClassText = ({ name, type, nullable }: StructField): string =>
  `StructField(${name},${classText(type)},${nullable})`;

function parametersOf(type: DataType): readonly (string | number | boolean)[] | undefined {
  switch (type.kind) {
    case "decimal":
      return [type.precision, type.scale];
    case "array":
      return [classText(type.element), type.containsNull];
    case "map":
      return [classText(type.key), classText(type.value), type.valueContainsNull];
    case "struct":
      return type.fields.map(fieldClassText);
    case "yearMonthInterval":
    case "dayTimeInterval":
      return [type.from, type.to].map(
        (unit) => INTERVAL_UNITS.indexOf(unit) - (type.kind === "dayTimeInterval" ? 2 : 0),
      );
    default:
      return undefined;
  }
}

/** A type as its Scala class prints it: `ArrayType(IntegerType,true)`. */
export function classText(type: DataType): string {
  const name = CLASSES[type.kind] ?? type.kind.replace(/^./, (first) => first.toUpperCase());
  const parameters = parametersOf(type);
  return parameters ? `${name}Type(${parameters.join(",")})` : `${name}Type`;
}
