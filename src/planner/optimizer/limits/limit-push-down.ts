import type { Expression } from "../../expressions/expression.ts";
import { project } from "../../logical/build.ts";
import { maxRowsPerPartition } from "../../logical/max-rows.ts";
import type { GlobalLimit, Join, LocalLimit, LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { topDown } from "../rule.ts";
import { onlyGroups } from "../support/aggregates.ts";
import { integer, integerValue } from "../support/literals.ts";
import { hasAtMostRows, isSemiOrAnti, localHalf, localLimit, withChild, withSides } from "../support/operators.ts";

const ONE = integer(1);

export const addCounts = (left: Expression, right: Expression): Expression => ({
  kind: "Arithmetic",
  operator: "+",
  left,
  right,
  mode: "ansi",
});

/** Adds a LocalLimit, unless the plan's partitions are that small already. */
function capped(count: Expression, plan: LogicalPlan): LogicalPlan {
  const most = maxRowsPerPartition(plan);
  if (most !== undefined && most <= (integerValue(count) ?? Infinity)) return plan;
  return localLimit(count, plan.kind === "GlobalLimit" ? plan.child : plan);
}

/** A side can be capped when each of its rows is sure to yield a row, if any does. */
function capJoinInputs(count: Expression, plan: Join): Join {
  const { joinType, left, right, condition } = plan;
  if (condition) {
    return withSides(
      plan,
      joinType === "LeftOuter" ? capped(count, left) : left,
      joinType === "RightOuter" ? capped(count, right) : right,
    );
  }
  if (joinType === "Existence" || joinType === "LeftSingle") return plan;
  return withSides(plan, capped(count, left), capped(isSemiOrAnti(plan) ? ONE : count, right));
}

function capInputs(count: Expression, plan: LogicalPlan): LogicalPlan {
  if (plan.kind === "Join") return capJoinInputs(count, plan);
  return plan.kind === "EvalPython" ? withChild(plan, capped(count, plan.child)) : plan;
}

function pushLocalLimit(plan: LocalLimit): LogicalPlan {
  const { count, child } = plan;
  switch (child.kind) {
    case "Union":
      return withChild(
        plan,
        plans.mapChildren(child, (input) => capped(count, input)),
      );
    case "Offset":
      return withChild(child, localLimit(addCounts(count, child.count), child.child));
    case "Project":
      return withChild(plan, withChild(child, capInputs(count, child.child)));
    default:
      return withChild(plan, capInputs(count, child));
  }
}

/** One row is distinct as it is. */
function skipGroupingForOneRow(plan: GlobalLimit): LogicalPlan | undefined {
  const local = localHalf(plan);
  if (!local || integerValue(plan.count) !== 1) return undefined;
  const above = local.child.kind === "Project" ? local.child : undefined;
  const grouping = above?.child ?? local.child;
  if (grouping.kind !== "Aggregate" || !onlyGroups(grouping)) return undefined;
  const firstRow = project(grouping.results, localLimit(ONE, grouping.child));
  return withChild(plan, withChild(local, above ? withChild(above, firstRow) : firstRow));
}

/** Repeats a limit further down, where stopping early cannot lose a row that the limit above would need. */
export const limitPushDown = topDown("LimitPushDown", {
  LocalLimit: pushLocalLimit,
  GlobalLimit: skipGroupingForOneRow,
  Join: (plan) =>
    isSemiOrAnti(plan) && !plan.condition && !hasAtMostRows(plan.right, 1)
      ? withSides(plan, plan.left, capped(ONE, plan.right))
      : undefined,
});
