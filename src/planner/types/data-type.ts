export type AtomicTypeName =
  | "void"
  | "boolean"
  | "tinyint"
  | "smallint"
  | "int"
  | "bigint"
  | "float"
  | "double"
  | "string"
  | "binary"
  | "date"
  | "timestamp"
  | "timestamp_ntz"
  | "interval";

export interface AtomicType {
  readonly kind: AtomicTypeName;
  /** A string that was declared as CHAR(n). That matters only in a table, where Spark pads it with spaces. */
  readonly padded?: boolean;
}

export interface DecimalType {
  readonly kind: "decimal";
  readonly precision: number;
  readonly scale: number;
}

export interface YearMonthIntervalType {
  readonly kind: "yearMonthInterval";
  readonly from: "year" | "month";
  readonly to: "year" | "month";
}

export type DayTimeUnit = "day" | "hour" | "minute" | "second";

export interface DayTimeIntervalType {
  readonly kind: "dayTimeInterval";
  readonly from: DayTimeUnit;
  readonly to: DayTimeUnit;
}

export interface ArrayType {
  readonly kind: "array";
  readonly element: DataType;
  readonly containsNull: boolean;
}

export interface MapType {
  readonly kind: "map";
  readonly key: DataType;
  readonly value: DataType;
  readonly valueContainsNull: boolean;
}

export interface StructField {
  readonly name: string;
  readonly type: DataType;
  readonly nullable: boolean;
}

export interface StructType {
  readonly kind: "struct";
  readonly fields: readonly StructField[];
}

export type DataType =
  AtomicType | DecimalType | YearMonthIntervalType | DayTimeIntervalType | ArrayType | MapType | StructType;

export const VOID: DataType = { kind: "void" };
export const BOOLEAN: DataType = { kind: "boolean" };
export const TINYINT: DataType = { kind: "tinyint" };
export const SMALLINT: DataType = { kind: "smallint" };
export const INT: DataType = { kind: "int" };
export const BIGINT: DataType = { kind: "bigint" };
export const FLOAT: DataType = { kind: "float" };
export const DOUBLE: DataType = { kind: "double" };
export const STRING: DataType = { kind: "string" };
export const BINARY: DataType = { kind: "binary" };
export const DATE: DataType = { kind: "date" };
export const TIMESTAMP: DataType = { kind: "timestamp" };
export const TIMESTAMP_NTZ: DataType = { kind: "timestamp_ntz" };
export const CALENDAR_INTERVAL: DataType = { kind: "interval" };

export const decimal = (precision: number, scale: number): DecimalType => ({ kind: "decimal", precision, scale });

export const arrayOf = (element: DataType, containsNull = true): ArrayType => ({
  kind: "array",
  element,
  containsNull,
});

export const mapOf = (key: DataType, value: DataType, valueContainsNull = true): MapType => ({
  kind: "map",
  key,
  value,
  valueContainsNull,
});

export const structOf = (fields: readonly StructField[]): StructType => ({ kind: "struct", fields });
