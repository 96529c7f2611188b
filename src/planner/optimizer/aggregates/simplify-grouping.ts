import type { Expression } from "../../expressions/expression.ts";
import { foldable } from "../../expressions/properties.ts";
import type { Aggregate } from "../../logical/plan.ts";
import { topDown } from "../rule.ts";
import { distinctExpressions } from "../support/expression-set.ts";
import { integer } from "../support/literals.ts";
import { unlessSame } from "../support/operators.ts";

const regroup = (plan: Aggregate, groupBy: readonly Expression[]): Aggregate => unlessSame(plan, { ...plan, groupBy });

/** A constant key splits no group. One must stay if all are constant: without keys, no rows would yield a row. */
export const removeLiteralFromGroupExpressions = topDown("RemoveLiteralFromGroupExpressions", {
  Aggregate(plan) {
    const varying = plan.groupBy.filter((key) => !foldable(key));
    return regroup(plan, varying.length === 0 && plan.groupBy.length > 0 ? [integer(0)] : varying);
  },
});

/** Neither does a key that is there already. */
export const removeRepetitionFromGroupExpressions = topDown("RemoveRepetitionFromGroupExpressions", {
  Aggregate: (plan) => regroup(plan, distinctExpressions(plan.groupBy)),
});
