import type { PlanContext } from "../../context.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { type OptimizerRule, rule } from "../rule.ts";
import { includingSubqueries } from "../support/subqueries.ts";

/** A rule that also works on every subquery, and not just once that subquery's turn comes. */
export const everywhere = (
  name: string,
  apply: (plan: LogicalPlan, context: PlanContext) => LogicalPlan,
): OptimizerRule => rule(name, (root, context) => includingSubqueries(root, (plan) => apply(plan, context)));

/** Once every name is resolved to an id, an alias has nothing left to do. */
export const eliminateSubqueryAliases = everywhere("EliminateSubqueryAliases", (plan) =>
  plans.transformUp(plan, { SubqueryAlias: ({ child }) => child }),
);

/** A view is only its query. */
export const eliminateView = everywhere("EliminateView", (plan) =>
  plans.transformUp(plan, { View: ({ child }) => child }),
);
