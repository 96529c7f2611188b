import { type DataType, INT } from "./data-type.ts";
import type { Row, Value } from "./value.ts";

export type Comparator = (a: Value, b: Value) => number;

const byOperator = <T>(a: T, b: T): number => (a < b ? -1 : a > b ? 1 : 0);

/** NaN equals itself and is greater than anything else. */
const byFloat = (a: number, b: number): number => byOperator(a, b) || Number(Number.isNaN(a)) - Number(Number.isNaN(b));

/** Spark compares UTF-8 bytes, which is the order of code points, not of UTF-16 units. */
function byCodePoint(a: string, b: string): number {
  if (a === b) return 0;
  let index = 0;
  while (a.charCodeAt(index) === b.charCodeAt(index)) index++;
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1);
}

const byItems =
  (comparatorAt: (index: number) => Comparator | undefined) =>
  (a: Row, b: Row): number => {
    for (let index = 0; index < a.length && index < b.length; index++) {
      const order = comparatorAt(index)?.(a[index] ?? null, b[index] ?? null);
      if (order) return order;
    }
    return a.length - b.length;
  };

function comparePresent(type: DataType): (a: never, b: never) => number {
  switch (type.kind) {
    case "float":
    case "double":
      return byFloat;
    case "string":
      return byCodePoint;
    case "binary":
    case "interval":
    case "array": {
      const element = compareValues(type.kind === "array" ? type.element : INT);
      return byItems(() => element);
    }
    case "struct": {
      const fields = type.fields.map((field) => compareValues(field.type));
      return byItems((index) => fields[index]);
    }
    default:
      return byOperator;
  }
}

/** Spark's ascending order for one type, with nulls first. */
export function compareValues(type: DataType): Comparator {
  const compare = comparePresent(type) as Comparator;
  return (a, b) => (a === null || b === null ? Number(b === null) - Number(a === null) : compare(a, b));
}

/** A key for a Map or Set that is the same for equal values of one type. */
export function valueKey(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  return JSON.stringify(value, (_, item) => (typeof item === "bigint" || typeof item === "number" ? `${item}` : item));
}
