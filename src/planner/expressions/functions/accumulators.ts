import type { DataType, StructField } from "../../types/data-type.ts";
import type { Row, Value } from "../../types/value.ts";
import type { AggregateCall, Expression } from "../expression.ts";
import type { Accumulator, AggregateBuffer, AggregateFunction, CallSite } from "../function-definition.ts";

export const field = (name: string, type: DataType, nullable = true): StructField => ({ name, type, nullable });

/** The same call with another function, which keeps its DISTINCT and FILTER. */
export const recast = (
  call: CallSite,
  fn: AggregateFunction,
  args: readonly Expression[] = call.args,
): AggregateCall => ({
  ...(call as AggregateCall),
  fn,
  args,
});

/** An accumulator that treats a row as a buffer of its own, so that updating is merging. Undefined skips the row. */
export function merging(
  empty: Row,
  ofRow: (args: Row) => Row | undefined,
  merge: Accumulator["merge"],
  finish: Accumulator["finish"] = ([result = null]) => result,
): Accumulator {
  const update = (buffer: AggregateBuffer, args: Row): void => {
    const single = ofRow(args);
    if (single) merge(buffer, single);
  };
  return { create: () => [...empty], update, merge, finish };
}

/** Combines the values that are not null. */
export function reducing(combine: (a: Value, b: Value) => Value): Accumulator {
  return merging(
    [null],
    (args) => args,
    (buffer, [value = null]) => {
      const [current = null] = buffer;
      buffer[0] = current === null || value === null ? (current ?? value) : combine(current, value);
    },
  );
}
