import type { Expression } from "../expressions/expression.ts";
import { expressions } from "../expressions/tree.ts";
import { memoize } from "../tree/memoize.ts";
import type { LogicalPlan } from "./plan.ts";
import { plans } from "./tree.ts";

/** The plans of the subqueries in one node's expressions. */
export const innerPlans = memoize((plan: LogicalPlan): readonly LogicalPlan[] => {
  const found: LogicalPlan[] = [];
  const visit = (expression: Expression): void => {
    if ("plan" in expression && expression.kind !== "PlannedSubquery") found.push(expression.plan);
    expressions.children(expression).forEach(visit);
  };
  plans.expressionsOf(plan).forEach(visit);
  return found;
});
