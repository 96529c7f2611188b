import { and, isNull } from "../../expressions/build.ts";
import { semanticEquals } from "../../expressions/canonical.ts";
import type { Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import { plans } from "../../logical/tree.ts";
import type { Rewrite } from "../../tree/node.ts";
import { topDown } from "../rule.ts";

function asNullSafeEquality(equality: Expression, bothNull: Expression): Expression | undefined {
  if (equality.kind !== "Comparison" || equality.operator !== "=" || bothNull.kind !== "And") return undefined;
  const { left, right } = equality;
  return semanticEquals(bothNull, and(isNull(left), isNull(right))) ? { ...equality, operator: "<=>" } : undefined;
}

const NULL_SAFE: Rewrite<Expression> = {
  Or: ({ left, right }) => asNullSafeEquality(left, right) ?? asNullSafeEquality(right, left),
};

/** "Equal, or both null" is `<=>`, which gives the join keys. An OR would leave only a nested loop. */
export const optimizeJoinCondition = topDown("OptimizeJoinCondition", {
  Join: (plan) => plans.mapExpressions(plan, (condition) => expressions.transformDown(condition, NULL_SAFE)),
});
