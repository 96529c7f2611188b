import { notModelled } from "../../errors.ts";
import { alias } from "../../expressions/build.ts";
import type { Attribute, Expression } from "../../expressions/expression.ts";
import { allOf, conjuncts } from "../../expressions/predicates.ts";
import type { Exists } from "../../expressions/subquery.ts";
import { aggregate } from "../../logical/build.ts";
import type { JoinType } from "../../logical/join.ts";
import { output } from "../../logical/output.ts";
import type { Join, LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { byPosition, substitute } from "../support/aliases.ts";
import { isEquality } from "../support/comparisons.ts";
import { zip } from "../support/lists.ts";
import { join } from "../support/operators.ts";

/** The outer expression that the join conditions pair with a domain column. */
function sourceOf(column: Attribute, conditions: readonly Expression[]): Expression {
  for (const { left, right } of conditions.filter(isEquality)) {
    if (left.kind === "Attribute" && left.id === column.id) return right;
    if (right.kind === "Attribute" && right.id === column.id) return left;
  }
  throw notModelled("a subquery whose correlation reaches through this many levels", column.span);
}

/** Fills in each DomainJoin, now that the outer plan is known: the domain is the distinct values of its columns. */
function rewriteDomainJoins(outer: LogicalPlan, inner: LogicalPlan, conditions: readonly Expression[]): LogicalPlan {
  if (!plans.contains(inner, "DomainJoin")) return inner;
  if (inner.kind !== "DomainJoin") {
    return plans.mapChildren(inner, (child) => {
      const renaming = inner.kind === "Union" ? byPosition(output(inner), output(child)) : new Map();
      return rewriteDomainJoins(
        outer,
        child,
        conditions.map((condition) => substitute(condition, renaming)),
      );
    });
  }
  const sources = inner.domain.map((column) => sourceOf(column, conditions));
  const domain = aggregate(
    sources,
    zip(sources, inner.domain).map(([source, { name, id }]) => alias(source, name, id)),
    outer,
  );
  if (inner.joinType === "Inner")
    return inner.child.kind === "OneRowRelation" ? domain : join("Inner", domain, inner.child);
  const below = conjuncts(inner.condition).map((condition) => substitute(condition, byPosition(inner.domain, sources)));
  return join(inner.joinType, domain, rewriteDomainJoins(outer, inner.child, below), inner.condition);
}

/** Joins a decorrelated subquery to the plan that holds it. */
export function joinSubquery(
  joinType: JoinType,
  outer: LogicalPlan,
  { plan, hint, span }: Pick<Exists, "plan" | "hint" | "span">,
  conditions: readonly Expression[],
): Join {
  return {
    ...join(joinType, outer, rewriteDomainJoins(outer, plan, conditions), allOf(conditions), { right: hint }),
    span,
  };
}
