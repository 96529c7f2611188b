import { coerce } from "../../planner/analyzer/coercion/index.ts";
import type { PlanContext } from "../../planner/context.ts";
import { cast } from "../../planner/expressions/build.ts";
import { evaluate } from "../../planner/expressions/evaluate.ts";
import type { Attribute, Expression, SortOrder, WindowFrame } from "../../planner/expressions/expression.ts";
import { dataType } from "../../planner/expressions/properties.ts";
import type { Row } from "../../planner/types/value.ts";
import { keyComparator, projection, sortKeys } from "../keys.ts";
import { firstIndexWhere } from "../partitioner.ts";

export type Bounds = readonly [start: number, end: number];

/** For a sorted window partition, finds one end of the frame of the row at an index. */
type EndFinder = (rows: readonly Row[]) => (index: number) => number;

export const PEERS: WindowFrame = {
  kind: "WindowFrame",
  unit: "range",
  lower: { kind: "FrameBoundary", boundary: "currentRow" },
  upper: { kind: "FrameBoundary", boundary: "currentRow" },
};

/** The sort key moved by an offset, along the direction of the sort. */
function shifted({ child, direction }: SortOrder, offset: Expression, context: PlanContext): Expression {
  const operator = direction === "ASC" ? "+" : "-";
  const sum = coerce({ kind: "Arithmetic", operator, left: child, right: offset, mode: "legacy" }, context);
  return cast(sum, dataType(child), "legacy");
}

/** For a sorted window partition, gives the rows that each row's frame holds. */
export function frameFinder(
  frame: WindowFrame,
  order: readonly SortOrder[],
  columns: readonly Attribute[],
  context: PlanContext,
): (rows: readonly Row[]) => (index: number) => Bounds {
  const keysOf = sortKeys(order, columns);
  const compare = keyComparator(order);

  /** `past` is 1 for the upper end, which is exclusive. */
  function endFinder(end: Expression, past: 0 | 1): EndFinder {
    const boundary = end.kind === "FrameBoundary" ? end.boundary : undefined;
    if (boundary === "unboundedPreceding") return () => () => 0;
    if (boundary === "unboundedFollowing") return (rows) => () => rows.length;
    if (frame.unit === "rows") {
      const offset = boundary ? 0 : Number(evaluate(end));
      return (rows) => (index) => Math.min(Math.max(index + offset + past, 0), rows.length);
    }
    const targetOf = boundary
      ? keysOf
      : projection(
          order.map((key) => shifted(key, end, context)),
          columns,
        );
    return (rows) => {
      const keys = rows.map(keysOf);
      return (index) => {
        const target = targetOf(rows[index] ?? []);
        return firstIndexWhere(keys.length, (other) => Math.sign(compare(keys[other] ?? [], target)) >= past);
      };
    };
  }

  const lower = endFinder(frame.lower, 0);
  const upper = endFinder(frame.upper, 1);
  return (rows) => {
    const [startOf, endOf] = [lower(rows), upper(rows)];
    return (index) => [startOf(index), endOf(index)];
  };
}
