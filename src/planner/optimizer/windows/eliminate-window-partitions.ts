import type { WindowExpression } from "../../expressions/expression.ts";
import { foldable } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import type { Window } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { topDown } from "../rule.ts";

const withVaryingKeys = <N extends Window | WindowExpression>(node: N): N => ({
  ...node,
  partitionBy: node.partitionBy.filter((key) => !foldable(key)),
});

/** A constant key splits no partition. */
export const eliminateWindowPartitions = topDown("EliminateWindowPartitions", {
  Window: (plan) =>
    plan.partitionBy.some(foldable)
      ? plans.mapExpressions(withVaryingKeys(plan), (each) =>
          expressions.transformUp(each, { WindowExpression: withVaryingKeys }),
        )
      : undefined,
});
