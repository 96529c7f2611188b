import type { PlanContext } from "../../context.ts";
import { alias, isNull, not } from "../../expressions/build.ts";
import type { Alias, Attribute, Branch, Expression, NamedExpression } from "../../expressions/expression.ts";
import { toAttribute } from "../../expressions/named.ts";
import type { ScalarSubquery } from "../../expressions/subquery.ts";
import { expressions } from "../../expressions/tree.ts";
import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { Aggregate, Filter, LogicalPlan, Project } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { rule } from "../rule.ts";
import { isNullLiteral, nullLike } from "../support/literals.ts";
import { withChild } from "../support/operators.ts";
import { hasCorrelatedScalarSubquery, isCorrelated } from "../support/subqueries.ts";
import { asAggregateQuery, asPadded, matchMarker, resultsForNoRows, unlessUnmatched } from "./count-bug.ts";
import { joinSubquery } from "./domain-joins.ts";

/** The plan to join, and the subquery's value in terms of it, with the count bug mended where it can occur. */
function mendCountBug(
  subquery: ScalarSubquery,
  result: Attribute,
  context: PlanContext,
): [LogicalPlan, NamedExpression] {
  const { plan } = subquery;
  const query = subquery.mayHaveCountBug ? asAggregateQuery(plan) : undefined;
  const fallback = query && resultsForNoRows(plan).get(result.id);
  if (!query || !fallback || isNullLiteral(fallback)) return [plan, result];
  const marker = matchMarker(context);
  const marked = (input: LogicalPlan): LogicalPlan => project([...output(input), marker], input);
  const named = (value: Expression): Alias => alias(value, result.name, context.nextId());
  const { having, grouping, projections } = query;
  if (!having) return [marked(plan), named(unlessUnmatched(marker, result, fallback))];
  // HAVING moves above the join, or a group that it drops would look like one without rows.
  const unfiltered = projections.reduceRight<LogicalPlan>(
    (child, { projectList }) => project([...projectList, ...output(grouping)], child),
    grouping,
  );
  const branches: Branch[] = [
    [isNull(asPadded(marker)), fallback],
    [not(having), nullLike(result)],
  ];
  return [marked(unfiltered), named({ kind: "CaseWhen", branches, otherwise: result })];
}

function joinSubqueries(plan: Project | Filter | Aggregate, context: PlanContext): LogicalPlan | undefined {
  if (!plans.expressionsOf(plan).some(hasCorrelatedScalarSubquery)) return undefined;
  let { child } = plan;
  const joinOne = (subquery: ScalarSubquery): Expression | undefined => {
    const [column] = output(subquery.plan);
    if (!isCorrelated(subquery) || !column) return undefined;
    const [inner, value] = mendCountBug(subquery, asPadded(column), context);
    const joinType = subquery.needsSingleJoin ? "LeftSingle" : "LeftOuter";
    child = project(
      [...output(child), value],
      joinSubquery(joinType, child, { ...subquery, plan: inner }, subquery.joinConditions),
    );
    return toAttribute(value);
  };
  const joined = plans.mapExpressions(plan, (expression) =>
    expressions.transformDown(expression, { ScalarSubquery: joinOne }),
  );
  return plan.kind === "Filter" ? project(output(plan), withChild(joined, child)) : withChild(joined, child);
}

/** A correlated scalar subquery becomes an outer join, since an outer row without a match gets null. */
export const rewriteCorrelatedScalarSubquery = rule("RewriteCorrelatedScalarSubquery", (root, context) => {
  if (!plans.containsExpression(root, "ScalarSubquery")) return root;
  const rewrite = (plan: Project | Filter | Aggregate): LogicalPlan | undefined => joinSubqueries(plan, context);
  return plans.transformUp(root, { Project: rewrite, Filter: rewrite, Aggregate: rewrite });
});
