import type { Call, Expression, NamedExpression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";

export const isGenerator = (expression: Expression): expression is Call =>
  expression.kind === "Call" && expression.fn.generator !== undefined;

export const isGroupingFunction = (expression: Expression): expression is Call =>
  expression.kind === "Call" && (expression.fn.name === "grouping" || expression.fn.name === "grouping_id");

export const hasWindow = (expression: Expression): boolean => expressions.contains(expression, "WindowExpression");

/** The parts of an expression, where the function under an OVER counts only for its arguments. */
export function operands(expression: Expression): readonly Expression[] {
  if (expression.kind !== "WindowExpression") return expressions.children(expression);
  return [...expressions.children(expression.call), ...expression.partitionBy, ...expression.orderBy];
}

/** Whether it aggregates rows into groups, which an aggregate under OVER does not. */
export function hasAggregate(expression: Expression): boolean {
  if (!expressions.contains(expression, "AggregateCall")) return false;
  return expression.kind === "AggregateCall" || operands(expression).some(hasAggregate);
}

/** Maps what a column computes, and keeps its name and id where it has an alias. */
export function mapColumn(column: NamedExpression, map: (expression: Expression) => Expression): NamedExpression {
  if (column.kind === "Alias") return expressions.mapChildren(column, map);
  const mapped = map(column);
  return mapped.kind === "Attribute" ? mapped : column;
}
