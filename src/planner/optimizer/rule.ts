import type { PlanContext } from "../context.ts";
import type { Expression } from "../expressions/expression.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import { plans } from "../logical/tree.ts";
import type { Rewrite } from "../tree/node.ts";
import type { Rule } from "../tree/rules.ts";
import type { PushedCte } from "./ctes/pushdown-predicates-and-prune-columns-for-cte-def.ts";
import { includingSubqueries } from "./support/subqueries.ts";

/** Whether the optimizer is working on the query itself or on one of its subqueries. */
export type Scope = "query" | "subquery" | "correlatedSubquery";

export interface OptimizerContext extends PlanContext {
  readonly scope: Scope;
  /** The join conditions that PushExtraPredicateThroughJoin has dealt with, by semantic key. */
  readonly minedConditions: Set<string>;
  /** What has been pushed into each shared CTE, by its id. */
  readonly pushedCtes: Map<number, PushedCte>;
  optimizeSubquery(plan: LogicalPlan, scope: Scope): LogicalPlan;
}

export type OptimizerRule = Rule<LogicalPlan>;

export const rule = (
  name: string,
  apply: (plan: LogicalPlan, context: OptimizerContext) => LogicalPlan,
): OptimizerRule => ({ name, apply });

/** Rewrites each operator, then the children of the result. */
export const topDown = (name: string, rewrite: Rewrite<LogicalPlan>): OptimizerRule =>
  rule(name, (plan) => plans.transformDown(plan, rewrite));

/** Rewrites each operator after its children. */
export const bottomUp = (name: string, rewrite: Rewrite<LogicalPlan>): OptimizerRule =>
  rule(name, (plan) => plans.transformUp(plan, rewrite));

export const outermostFirst = (name: string, rewrite: Rewrite<Expression>): OptimizerRule =>
  rule(name, (plan) => plans.transformExpressionsDown(plan, rewrite));

export const innermostFirst = (name: string, rewrite: Rewrite<Expression>): OptimizerRule =>
  rule(name, (plan) => plans.transformExpressionsUp(plan, rewrite));

/** Maps the expressions of every operator that holds one of `kinds`. */
export function mapExpressionsWith(
  plan: LogicalPlan,
  kinds: Expression["kind"][],
  map: (expression: Expression, operator: LogicalPlan) => Expression,
): LogicalPlan {
  const visit = (node: LogicalPlan): LogicalPlan =>
    plans.containsExpression(node, ...kinds)
      ? plans.mapChildren(
          plans.mapExpressions(node, (expression) => map(expression, node)),
          visit,
        )
      : node;
  return visit(plan);
}

/** A rule that also works on every subquery, and not just once that subquery's turn comes. */
export const everywhere = (
  name: string,
  apply: (plan: LogicalPlan, context: PlanContext) => LogicalPlan,
): OptimizerRule => rule(name, (root, context) => includingSubqueries(root, (plan) => apply(plan, context)));
