import { topDown } from "../rule.ts";
import { ignoresDuplicates, mapAggregateCalls } from "../support/aggregates.ts";
import { isUniqueOn } from "../support/distinct-keys.ts";

/** DISTINCT changes nothing for `max`, or where the argument is unique already. */
export const eliminateDistinct = topDown("EliminateDistinct", {
  Aggregate: (plan) =>
    mapAggregateCalls(plan, (each) =>
      each.distinct && (ignoresDuplicates({ ...each, distinct: false }) || isUniqueOn(plan.child, each.args))
        ? { ...each, distinct: false }
        : undefined,
    ),
});
