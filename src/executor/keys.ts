import { compile } from "../planner/expressions/evaluate.ts";
import type { Attribute, Expression, SortOrder } from "../planner/expressions/expression.ts";
import { dataType } from "../planner/expressions/properties.ts";
import { compareValues } from "../planner/types/compare.ts";
import type { Row, Value } from "../planner/types/value.ts";

/** Computes the expressions for a row of `input`. */
export function projection(list: readonly Expression[], input: readonly Attribute[]): (row: Row) => Row {
  const cells = list.map((expression) => compile(expression, input));
  return (row) => cells.map((cell) => cell(row));
}

/** Whether a condition is true for a row. Null is not true, and no condition always is. */
export function predicate(condition: Expression | undefined, input: readonly Attribute[]): (row: Row) => boolean {
  const test = condition && compile(condition, input);
  return test ? (row) => test(row) === true : () => true;
}

function keyText(value: Value): string {
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "object" && value !== null ? `[${Array.from(value as Row, keyText)}]` : String(value);
}

/** A Map key that is equal for equal values. */
export function hashKey(values: Row): Value {
  const [first = null] = values;
  return values.length === 1 && (typeof first !== "object" || first === null) ? first : keyText(values);
}

/** Compares the values of two rows' sort keys. */
export function keyComparator(order: readonly SortOrder[]): (a: Row, b: Row) => number {
  const columns = order.map(({ child, direction, nulls }) => ({
    compare: compareValues(dataType(child)),
    sign: direction === "ASC" ? 1 : -1,
    nullSign: nulls === "FIRST" ? -1 : 1,
  }));
  return (a, b) => {
    let index = 0;
    for (const { compare, sign, nullSign } of columns) {
      const x = a[index] ?? null;
      const y = b[index++] ?? null;
      if (x === y) continue;
      const result = x === null ? nullSign : y === null ? -nullSign : sign * compare(x, y);
      if (result !== 0) return result;
    }
    return 0;
  };
}

export const sortKeys = (order: readonly SortOrder[], input: readonly Attribute[]): ((row: Row) => Row) =>
  projection(
    order.map(({ child }) => child),
    input,
  );

/** Splits rows wherever the key changes. It trusts that they are sorted by it. */
export function adjacentGroups(rows: readonly Row[], keyOf: (row: Row) => Row): Row[][] {
  const groups: Row[][] = [];
  let group: Row[] = [];
  let current: Value | undefined;
  for (const row of rows) {
    const key = hashKey(keyOf(row));
    if (key !== current && !Object.is(key, current)) {
      group = [];
      groups.push(group);
    }
    group.push(row);
    current = key;
  }
  return groups;
}
