import { deterministic } from "../../expressions/properties.ts";
import { project } from "../../logical/build.ts";
import type { Aggregate } from "../../logical/plan.ts";
import { bottomUp } from "../rule.ts";
import { aggregateCallsOf, ignoresDuplicates, onlyGroups } from "../support/aggregates.ts";
import { isUniqueOn } from "../support/distinct-keys.ts";
import { hasAggregate } from "../support/expression-kinds.ts";
import { columnsRead, withChild } from "../support/operators.ts";

function withoutLowerAggregate(upper: Aggregate): Aggregate | undefined {
  const { child: lower } = upper;
  if (lower.kind !== "Aggregate" || lower.groupBy.length === 0 || !aggregateCallsOf(upper).every(ignoresDuplicates))
    return undefined;
  const read = lower.results.filter(({ id }) => columnsRead(upper).has(id));
  if (!read.every((result) => deterministic(result) && !hasAggregate(result))) return undefined;
  return withChild(upper, project(read, lower.child));
}

/** Removing duplicates is wasted on rows that are unique already, or that the next aggregate would merge anyway. */
export const removeRedundantAggregates = bottomUp("RemoveRedundantAggregates", {
  Aggregate: (plan) =>
    withoutLowerAggregate(plan) ??
    (isUniqueOn(plan.child, plan.groupBy) && onlyGroups(plan) ? project(plan.results, plan.child) : undefined),
});
