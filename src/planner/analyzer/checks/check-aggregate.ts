import { PlanError } from "../../errors.ts";
import type { AggregateCall, Attribute, Expression } from "../../expressions/expression.ts";
import { unaliased } from "../../expressions/named.ts";
import { deterministic } from "../../expressions/properties.ts";
import { expressions } from "../../expressions/tree.ts";
import type { Aggregate } from "../../logical/plan.ts";
import { hasAggregate } from "../expressions/kinds.ts";
import { semanticSet } from "../expressions/semantic-index.ts";

export function ungroupedColumn({ name, span }: Attribute, plan: Aggregate): PlanError {
  const remedy = `or wrap it in an aggregate such as max(${name}) or any_value(${name}).`;
  if (plan.groupBy.length === 0) {
    const message = `This query aggregates all its rows into one, so \`${name}\` has no single value. Group by it, ${remedy}`;
    return new PlanError("MISSING_GROUP_BY", message, span ?? plan.span);
  }
  const message = `\`${name}\` can differ within a group. Add it to the grouping keys, ${remedy}`;
  return new PlanError("MISSING_AGGREGATION", message, span ?? plan.span);
}

function checkArguments({ fn, args, span }: AggregateCall): void {
  if (args.some(hasAggregate)) {
    const message = `${fn.name} cannot take another aggregate. Compute the inner one in a subquery first.`;
    throw new PlanError("NESTED_AGGREGATE_FUNCTION", message, span);
  }
  if (!args.every((arg) => deterministic(arg))) {
    const message = `${fn.name} cannot take a nondeterministic expression. Compute it as a column in a subquery first.`;
    throw new PlanError("AGGREGATE_FUNCTION_WITH_NONDETERMINISTIC_EXPRESSION", message, span);
  }
}

/** Each result must have one value for a group: it is built from grouping keys and aggregate functions. */
export function checkAggregate(plan: Aggregate): void {
  const aggregated = plan.groupBy.find(hasAggregate);
  if (aggregated) {
    const message = "GROUP BY cannot hold an aggregate, which is computed only after grouping.";
    throw new PlanError("GROUP_BY_AGGREGATE", message, aggregated.span ?? plan.span);
  }
  const isKey = semanticSet(plan.groupBy);
  const check = (expression: Expression): void => {
    if (expression.kind === "AggregateCall") checkArguments(expression);
    else if (isKey(expression)) return;
    else if (expression.kind === "Attribute") throw ungroupedColumn(expression, plan);
    else if (expression.kind === "ScalarSubquery" && expression.outer.length > 0) {
      throw new PlanError(
        "SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION",
        "In a grouped query, a correlated subquery must be a grouping key or stand inside an aggregate such as max(…).",
        expression.span,
      );
    } else expressions.children(expression).forEach(check);
  };
  plan.results.map(unaliased).forEach(check);
}
