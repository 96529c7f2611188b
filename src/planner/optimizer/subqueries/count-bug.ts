import type { PlanContext } from "../../context.ts";
import { alias, isNull, literal, TRUE } from "../../expressions/build.ts";
import { dataType } from "../../expressions/data-type.ts";
import { evaluate } from "../../expressions/evaluate.ts";
import type { Alias, Attribute, Expression, If, NamedExpression } from "../../expressions/expression.ts";
import { toAttribute, withNullability } from "../../expressions/named.ts";
import { foldable } from "../../expressions/properties.ts";
import type { Aggregate, LogicalPlan, Project } from "../../logical/plan.ts";
import { resultForNoRows } from "../support/aggregates.ts";
import { replaceOutermost, type Substitutions } from "../support/aliases.ts";
import { unaliased } from "../support/expression-kinds.ts";
import { isTrue, nullLike } from "../support/literals.ts";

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

function valueGiven(known: Substitutions, expression: Expression): Expression {
  const bound = replaceOutermost(unaliased(expression), (node) => {
    if (node.kind === "AggregateCall") return resultForNoRows(node);
    return node.kind === "Attribute" ? (known.get(node.id) ?? nullLike(node)) : undefined;
  });
  return foldable(bound) ? literal(evaluate(bound), dataType(bound)) : bound;
}

/** What each column holds when the aggregate at the bottom has no input. Empty if there is then no row at all. */
export function resultsForNoRows(plan: LogicalPlan): Substitutions {
  const valuesOf = (list: readonly NamedExpression[], known: Substitutions): Substitutions =>
    new Map(list.map((named) => [named.id, valueGiven(known, named)]));
  if (plan.kind === "Aggregate") return valuesOf(plan.results, new Map());
  if (plan.kind !== "Project" && plan.kind !== "Filter") return new Map();
  const below = resultsForNoRows(plan.child);
  if (below.size === 0) return below;
  if (plan.kind === "Project") return valuesOf(plan.projectList, below);
  return isTrue(valueGiven(below, plan.condition)) ? below : new Map();
}

export interface AggregateQuery {
  /** From the top down. */
  readonly projections: readonly Project[];
  readonly having?: Expression | undefined;
  readonly grouping: Aggregate;
}

/** A subquery that is an aggregate, perhaps with HAVING, under nothing but projections. */
export function asAggregateQuery(plan: LogicalPlan): AggregateQuery | undefined {
  if (plan.kind === "Aggregate") return { projections: [], grouping: plan };
  if (plan.kind === "Filter" && plan.child.kind === "Aggregate")
    return { projections: [], having: plan.condition, grouping: plan.child };
  const below = plan.kind === "Project" && asAggregateQuery(plan.child);
  return below ? { ...below, projections: [plan, ...below.projections] } : undefined;
}
