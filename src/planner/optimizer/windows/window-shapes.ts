import type { Expression, FrameBoundary, WindowExpression } from "../../expressions/expression.ts";
import { toAttribute } from "../../expressions/named.ts";
import { isSubset } from "../../expressions/references.ts";
import { expressions } from "../../expressions/tree.ts";
import { project } from "../../logical/build.ts";
import { outputSet } from "../../logical/output.ts";
import type { LogicalPlan, Window } from "../../logical/plan.ts";
import { isCallOf } from "../support/expression-kinds.ts";
import { columnsRead } from "../support/operators.ts";

export const windowExpressionsOf = (plan: Window): WindowExpression[] =>
  plan.windows.flatMap((named) => expressions.collect(named, "WindowExpression"));

const endsAt = (end: Expression | undefined, boundary: FrameBoundary["boundary"]): boolean =>
  end?.kind === "FrameBoundary" && end.boundary === boundary;

/** Whether the frame is the rows from the partition's first to `upper`. */
export const hasRowsFromStart = (
  { frame }: WindowExpression,
  upper: FrameBoundary["boundary"] = "currentRow",
): boolean => frame?.unit === "rows" && endsAt(frame.lower, "unboundedPreceding") && endsAt(frame.upper, upper);

export const isRank = (expression: Expression): boolean => isCallOf(expression, "row_number", "rank", "dense_rank");

/**
 * Rewrites a window together with the one below it, if it does not read that one's results.
 * A projection between the two ends up on top.
 */
export function rewriteWindowPair(
  upper: Window,
  rewrite: (lower: Window) => LogicalPlan | undefined,
): LogicalPlan | undefined {
  const between = upper.child.kind === "Project" ? upper.child : undefined;
  const lower = between?.child ?? upper.child;
  if (lower.kind !== "Window" || !isSubset(columnsRead(upper), outputSet(lower.child))) return undefined;
  const rewritten = rewrite(lower);
  return rewritten && between
    ? project([...between.projectList, ...upper.windows.map(toAttribute)], rewritten)
    : rewritten;
}
