import type { PlanContext } from "../../context.ts";
import { alias, isNull, literal, TRUE } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import type { Alias, Attribute, Expression, If, NamedExpression } from "../../expressions/expression.ts";
import { toAttribute, unaliased, withNullability } from "../../expressions/named.ts";
import { foldable } from "../../expressions/properties.ts";
import { resultForNoRows } from "../support/aggregates.ts";
import { replaceOutermost } from "../support/aliases.ts";
import { nullLike } from "../support/literals.ts";

/*
 * The count bug: a join finds no group for an outer row without matches, and so gives null,
 * where the subquery as written would have counted 0.
 */

/** A column that is true in each row of the subquery, and so null after an outer join only if nothing matched. */
export const matchMarker = (context: PlanContext): Alias => alias(TRUE, "alwaysTrue", context.nextId());

/** The column as an outer join passes it on. */
export const asPadded = (named: NamedExpression): Attribute => withNullability(toAttribute(named), true);

export const unlessUnmatched = (marker: Alias, matched: Expression, unmatched: Expression): If => ({
  kind: "If",
  condition: isNull(asPadded(marker)),
  whenTrue: unmatched,
  whenFalse: matched,
});

/** What a result of an aggregate is when the aggregate has no input. */
export function resultWithoutInput(result: NamedExpression): Expression {
  const value = replaceOutermost(unaliased(result), (node) => {
    if (node.kind === "AggregateCall") return resultForNoRows(node);
    return node.kind === "Attribute" ? nullLike(node) : undefined;
  });
  return foldable(value) ? literal(evaluate(value), dataType(value)) : value;
}
