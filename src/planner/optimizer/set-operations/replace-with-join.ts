import { compare } from "../../expressions/build.ts";
import { allOf } from "../../expressions/predicates.ts";
import type { JoinType } from "../../logical/join.ts";
import { output } from "../../logical/output.ts";
import type { Except, Intersect, LogicalPlan } from "../../logical/plan.ts";
import { topDown } from "../rule.ts";
import { zip } from "../support/lists.ts";
import { join } from "../support/operators.ts";

/** Set operations count two nulls as equal, hence `<=>`. */
function asJoin({ left, right, all, span }: Intersect | Except, joinType: JoinType): LogicalPlan | undefined {
  if (all) return undefined;
  const condition = allOf(zip(output(left), output(right)).map(([a, b]) => compare("<=>", a, b)));
  return { kind: "Distinct", child: { ...join(joinType, left, right, condition), span }, span };
}

/** INTERSECT keeps the distinct left rows that have a match. */
export const replaceIntersectWithSemiJoin = topDown("ReplaceIntersectWithSemiJoin", {
  Intersect: (plan) => asJoin(plan, "LeftSemi"),
});

/** EXCEPT keeps the distinct left rows that have none. */
export const replaceExceptWithAntiJoin = topDown("ReplaceExceptWithAntiJoin", {
  Except: (plan) => asJoin(plan, "LeftAnti"),
});
