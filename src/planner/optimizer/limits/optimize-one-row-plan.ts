import { project } from "../../logical/build.ts";
import { maxRowsPerPartition } from "../../logical/max-rows.ts";
import { bottomUp } from "../rule.ts";
import { mapAggregateCalls, onlyGroups } from "../support/aggregates.ts";
import { hasAtMostRows } from "../support/operators.ts";

/** One row is already sorted, and already distinct. */
export const optimizeOneRowPlan = bottomUp("OptimizeOneRowPlan", {
  Sort: ({ global, child }) =>
    hasAtMostRows(child, 1) || (!global && (maxRowsPerPartition(child) ?? Infinity) <= 1) ? child : undefined,
  Aggregate(plan) {
    if (!hasAtMostRows(plan.child, 1)) return undefined;
    if (onlyGroups(plan)) return project(plan.results, plan.child);
    return mapAggregateCalls(plan, (each) => (each.distinct ? { ...each, distinct: false } : undefined));
  },
});
