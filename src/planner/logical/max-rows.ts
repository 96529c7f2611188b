import { evaluate } from "../expressions/evaluate.ts";
import type { Expression } from "../expressions/expression.ts";
import { memoize } from "../tree/memoize.ts";
import type { Join, LogicalPlan, Range } from "./plan.ts";

/** Spark gives up on a bound that does not fit a long. */
const LARGEST_BOUND = 2 ** 63;

const known = (bound: number): number | undefined => (bound < LARGEST_BOUND ? bound : undefined);
const literalCount = (count: Expression): number => (count.kind === "Literal" ? Number(count.value) : Infinity);

export function rangeLength({ start, end, step }: Range): bigint {
  const length = (end - start + step - (step > 0n ? 1n : -1n)) / step;
  return length > 0n ? length : 0n;
}

function joinBound({ joinType, left, right }: Join): number {
  const [leftRows, rightRows] = [bound(left), bound(right)];
  if (joinType === "LeftSemi" || joinType === "LeftAnti") return leftRows;
  if (joinType === "Existence" || leftRows + rightRows === Infinity) return Infinity;
  const keptLeft = joinType === "LeftOuter" || joinType === "LeftSingle" || joinType === "FullOuter" ? leftRows : 0;
  const keptRight = joinType === "RightOuter" || joinType === "FullOuter" ? rightRows : 0;
  return Math.max(leftRows * rightRows, keptLeft + keptRight);
}

const bound: (plan: LogicalPlan) => number = memoize((plan) => {
  switch (plan.kind) {
    case "OneRowRelation":
      return 1;
    case "LocalRelation":
      return plan.rows.length;
    case "Range":
      return Number(rangeLength(plan));
    case "CTERelationRef":
      return plan.maxRows ?? Infinity;
    case "LogicalQueryStage":
      return Number(plan.measured?.rowCount ?? Infinity);
    case "GlobalLimit":
      return literalCount(plan.count);
    case "Offset":
      return Math.max(0, bound(plan.child) - Number(evaluate(plan.count)));
    case "Aggregate":
      return plan.groupBy.length === 0 ? 1 : bound(plan.child);
    case "Expand":
      return bound(plan.child) * plan.projections.length;
    case "Sample":
      return plan.withReplacement ? Infinity : bound(plan.child);
    case "Join":
      return joinBound(plan);
    case "Union":
      return plan.inputs.reduce((sum, input) => sum + bound(input), 0);
    case "Intersect":
      return Math.min(bound(plan.left), bound(plan.right));
    case "Except":
      return bound(plan.left);
    case "Project":
    case "Filter":
    case "Sort":
    case "Window":
    case "WindowGroupLimit":
    case "Distinct":
    case "Deduplicate":
    case "SubqueryAlias":
    case "Repartition":
    case "RepartitionByExpression":
    case "RebalancePartitions":
    case "EvalPython":
    case "CTERelationDef":
      return bound(plan.child);
    default:
      return Infinity;
  }
});

function partitionBound(plan: LogicalPlan): number {
  switch (plan.kind) {
    case "LocalLimit":
      return literalCount(plan.count);
    case "Range":
      return Math.ceil(bound(plan) / (plan.splits ?? 1));
    case "Project":
    case "Filter":
      return partitionBound(plan.child);
    case "Expand":
      return partitionBound(plan.child) * plan.projections.length;
    case "Sort":
      return plan.global ? bound(plan) : partitionBound(plan.child);
    case "Sample":
      return plan.withReplacement ? Infinity : partitionBound(plan.child);
    case "Union":
      return plan.inputs.reduce((sum, input) => sum + partitionBound(input), 0);
    default:
      return bound(plan);
  }
}

/** The most rows that a plan can produce, where its shape alone proves a bound. */
export const maxRows = (plan: LogicalPlan): number | undefined => known(bound(plan));

export const maxRowsPerPartition = (plan: LogicalPlan): number | undefined => known(partitionBound(plan));
