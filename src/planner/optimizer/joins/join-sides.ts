import type { Expression } from "../../expressions/expression.ts";
import { deterministic } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import { isInnerLike, type JoinType } from "../../logical/join.ts";
import { isCorrelated, subqueriesIn } from "../support/subqueries.ts";

export interface Sides {
  readonly left: boolean;
  readonly right: boolean;
}

/** The sides whose rows matter only if they match, and so can be filtered by the join's own condition. */
export function sidesThatMustMatch(type: JoinType): Sides {
  const both = isInnerLike(type) || type === "LeftSemi";
  return {
    left: both || type === "RightOuter",
    right: both || type === "LeftOuter" || type === "LeftAnti" || type === "Existence",
  };
}

/** The sides whose columns are null in a row that found no match. */
export const sidesPaddedWithNulls = (type: JoinType): Sides => ({
  left: type === "RightOuter" || type === "FullOuter",
  right: type === "LeftOuter" || type === "LeftSingle" || type === "FullOuter",
});

/** A join tests its condition pair by pair, which leaves no room for a subquery that needs a join of its own. */
export function canBeJoinCondition(condition: Expression): boolean {
  if (!deterministic(condition) || expressions.contains(condition, "OuterReference")) return false;
  return subqueriesIn(condition).every((subquery) => subquery.kind === "ScalarSubquery" && !isCorrelated(subquery));
}
