import { and } from "../../expressions/build.ts";
import { allOf, conjuncts } from "../../expressions/predicates.ts";
import { deterministic } from "../../expressions/properties.ts";
import type { Filter, LogicalPlan } from "../../logical/plan.ts";
import { topDown } from "../rule.ts";
import { distinctExpressions, ExpressionSet } from "../support/expression-set.ts";
import { partition } from "../support/lists.ts";
import { filtered } from "../support/operators.ts";
import { isMovableCondition, pushFilterThroughJoin, pushJoinCondition } from "./push-predicate-through-join.ts";
import { pushFilterThroughNonJoin } from "./push-predicate-through-non-join.ts";

/** The lower condition stays first, so it still guards the upper one. */
function combineFilters({ condition, child }: Filter): LogicalPlan | undefined {
  if (child.kind !== "Filter" || !deterministic(child.condition)) return undefined;
  const [movable, fixed] = partition(conjuncts(condition), isMovableCondition);
  const present = new ExpressionSet(conjuncts(child.condition));
  const added = allOf(distinctExpressions(movable).filter((part) => !present.has(part)));
  return filtered(fixed, added ? { ...child, condition: and(child.condition, added) } : child);
}

/** Moves filters towards the scans, so that every operator on the way handles fewer rows. */
export const pushDownPredicates = topDown("PushDownPredicates", {
  Filter: (plan) => combineFilters(plan) ?? pushFilterThroughNonJoin(plan) ?? pushFilterThroughJoin(plan),
  Join: pushJoinCondition,
});
