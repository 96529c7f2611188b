import type { Expression } from "../../expressions/expression.ts";
import { withNullability } from "../../expressions/named.ts";
import { expressions } from "../../expressions/tree.ts";
import { outputSet } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { memoize } from "../../tree/memoize.ts";
import { rule } from "../rule.ts";

const updated: (plan: LogicalPlan) => LogicalPlan = memoize((plan) => {
  const node = plans.mapChildren(plan, updated);
  const inputs = plans.children(node).map(outputSet);
  function update(expression: Expression): Expression {
    if (expression.kind !== "Attribute") return expressions.mapChildren(expression, update);
    for (const input of inputs) {
      const source = input.get(expression.id);
      if (source) return withNullability(expression, source.nullable);
    }
    return expression;
  }
  return plans.mapExpressions(node, update);
});

/** Once an outer join or a union input is gone, columns that were nullable because of it no longer are. */
export const updateAttributeNullability = rule("UpdateAttributeNullability", updated);
