import type { PlanContext } from "../../context.ts";
import { notModelled, PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import { dataType } from "../../expressions/properties.ts";
import type { InSubquery, LateralSubquery } from "../../expressions/subquery.ts";
import { expressions } from "../../expressions/tree.ts";
import type { UnresolvedSubquery } from "../../expressions/unresolved.ts";
import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { typeName } from "../../types/type-names.ts";
import { sameType } from "../../types/type-properties.ts";
import { checkCorrelation } from "../checks/check-subqueries.ts";
import { widerType } from "../coercion/index.ts";
import { lookupIn } from "../names/columns.ts";
import { relationDeduplicator } from "../rules/deduplicate-relations.ts";
import { castColumn, castTo } from "./casts.ts";
import type { Names } from "./resolve-expression.ts";

export const withoutOuter = (expression: Expression): Expression =>
  expressions.transformUp(expression, { OuterReference: ({ attribute }) => attribute });

/** An aggregate over outer columns alone belongs to the outer query, so it counts as one outer value. */
export const isOuterValue = (expression: Expression): boolean =>
  expression.kind === "OuterReference" ||
  (expression.kind === "AggregateCall" &&
    expressions.contains(expression, "OuterReference") &&
    !expressions.contains(expression, "Attribute"));

function outerValues(expression: Expression): Expression[] {
  if (isOuterValue(expression)) return [withoutOuter(expression)];
  return expressions.contains(expression, "OuterReference")
    ? expressions.children(expression).flatMap(outerValues)
    : [];
}

/** Analyzes a subquery's plan, in which the columns of `names` are outer references. */
export function resolveSubqueryPlan(unresolved: LogicalPlan, names: Names): Omit<LateralSubquery, "kind"> {
  const { scope } = names;
  const lookup = names.correlate ?? lookupIn(names.inputs, scope.context);
  // As in Spark, a subquery is analyzed on its own, and only then told apart from the tables around it.
  // That cannot wait where a CTE may bring their columns into it.
  const alone = scope.ctes.size === 0;
  const deduplicate = alone ? relationDeduplicator(scope.context) : scope.deduplicate;
  const resolved = scope.resolve(unresolved, { ...scope, outer: lookup, definitions: undefined, deduplicate });
  const plan = alone ? scope.deduplicate(resolved) : resolved;
  const correlated = plans.containsExpression(plan, "OuterReference");
  if (correlated) checkCorrelation(plan);
  const outer = correlated ? plans.flatten(plan).flatMap(plans.expressionsOf).flatMap(outerValues) : [];
  return { plan, id: scope.context.nextId(), outer, joinConditions: [] };
}

/** Casts both sides of IN to their common types. */
function coerceIn(subquery: InSubquery, context: PlanContext): InSubquery {
  const { values, plan, span } = subquery;
  const columns = output(plan);
  if (values.length !== columns.length) {
    const message = `IN compares ${values.length} value(s) on its left with ${columns.length} column(s) of the subquery. The numbers must be equal.`;
    throw new PlanError("DATATYPE_MISMATCH.IN_SUBQUERY_LENGTH_MISMATCH", message, span);
  }
  const [outer] = plans
    .expressionsOf(plan)
    .flatMap((column) =>
      column.kind === "Alias" && column.child.kind === "OuterReference" && column.name === column.child.attribute.name
        ? column.child
        : [],
    );
  if (outer)
    throw notModelled(
      `an IN subquery that selects the outer query's own \`${outer.attribute.name}\` (its tables have no such column)`,
      outer.span,
    );
  const pairs = columns.map((column, index) => ({ column, value: values[index] ?? column }));
  if (pairs.every(({ column, value }) => sameType(column.type, dataType(value)))) return subquery;
  const widened = pairs.map(({ column, value }) => {
    const type = widerType([dataType(value), column.type], context);
    if (type) return { value: castTo(value, type, context), column: castColumn(column, type, context) };
    const message = `IN cannot compare ${typeName(dataType(value))} with the subquery's \`${column.name}\`, which is ${typeName(column.type)}.`;
    throw new PlanError("DATATYPE_MISMATCH.IN_SUBQUERY_DATA_TYPE_MISMATCH", message, span);
  });
  const projectList = widened.map(({ column }) => column);
  return { ...subquery, values: widened.map(({ value }) => value), plan: project(projectList, plan) };
}

/** The values on the left of IN are resolved already. */
export function resolveSubquery({ form, plan, values, span }: UnresolvedSubquery, names: Names): Expression {
  const subquery = { ...resolveSubqueryPlan(plan, names), span };
  if (form === "exists") return { kind: "Exists", ...subquery };
  if (form === "in") {
    const coerced = coerceIn({ kind: "InSubquery", ...subquery, values }, names.scope.context);
    return { ...coerced, nullableColumns: output(coerced.plan).some(({ nullable }) => nullable) };
  }
  const [column, ...others] = output(subquery.plan);
  if (column && others.length === 0) return { kind: "ScalarSubquery", ...subquery, type: column.type };
  throw new PlanError(
    "INVALID_SUBQUERY_EXPRESSION.SCALAR_SUBQUERY_RETURN_MORE_THAN_ONE_OUTPUT_COLUMN",
    `A subquery that stands for one value must select one column, and this one selects ${others.length + 1}.`,
    span,
  );
}
