import type { Expression } from "../../expressions/expression.ts";
import type { LateralSubquery, ScalarSubquery } from "../../expressions/subquery.ts";
import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import type { Generate, LateralJoin, LogicalPlan, Project } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { everywhere } from "../rule.ts";
import { mergeLists } from "../support/aliases.ts";
import { unaliased } from "../support/expression-kinds.ts";
import { hasOnlyDeterministicExpressions } from "../support/operators.ts";
import { hasCorrelatedSubquery } from "../support/subqueries.ts";
import { withoutOuterMarks } from "./outer-references.ts";

/** The select list or generator of a subquery that reads no table. */
function overOneRow(subquery: ScalarSubquery | LateralSubquery): Project | Generate | undefined {
  if (subquery.joinConditions.length > 0 || !plans.contains(subquery.plan, "OneRowRelation")) return undefined;
  const plan = plans.transformUp(subquery.plan, {
    Project: ({ projectList, child }) =>
      child.kind === "Project" && hasOnlyDeterministicExpressions(child)
        ? { ...child, projectList: mergeLists(projectList, child.projectList) }
        : undefined,
  });
  if ((plan.kind !== "Project" && plan.kind !== "Generate") || plan.child.kind !== "OneRowRelation") return undefined;
  return plans.expressionsOf(plan).some(hasCorrelatedSubquery)
    ? undefined
    : plans.mapExpressions(plan, withoutOuterMarks);
}

function inlineLateral({ subquery, condition, child, joinType }: LateralJoin): LogicalPlan | undefined {
  const body = condition ? undefined : overOneRow(subquery);
  if (body?.kind === "Project") return project([...output(child), ...body.projectList], child);
  return body && { ...body, outer: body.outer || joinType === "LeftOuter", child };
}

function inlineScalar(subquery: ScalarSubquery): Expression | undefined {
  const body = overOneRow(subquery);
  const [result] = body?.kind === "Project" ? body.projectList : [];
  return result && unaliased(result);
}

/** A subquery without FROM is only an expression, which the outer query can compute itself. */
export const optimizeOneRowRelationSubquery = everywhere("OptimizeOneRowRelationSubquery", (plan) =>
  plans.transformUp(plans.transformExpressionsUp(plan, { ScalarSubquery: inlineScalar }), {
    LateralJoin: inlineLateral,
  }),
);
