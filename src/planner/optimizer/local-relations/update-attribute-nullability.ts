import type { Attribute } from "../../expressions/expression.ts";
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
  const rewrite = { Attribute: update };
  function update(column: Attribute): Attribute {
    const source = inputs.find((input) => input.has(column.id))?.get(column.id);
    return source ? withNullability(column, source.nullable) : column;
  }
  return plans.mapExpressions(node, (expression) =>
    expression.kind === "Attribute" ? update(expression) : expressions.transformUp(expression, rewrite),
  );
});

/** Once an outer join or a union input is gone, columns that were nullable because of it no longer are. */
export const updateAttributeNullability = rule("UpdateAttributeNullability", updated);
