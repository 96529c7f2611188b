import { outermostFirst } from "../rule.ts";
import { resultForNoRows } from "../support/aggregates.ts";
import { isFalse, isTrue } from "../support/literals.ts";

/** `FILTER (WHERE true)` is no filter, and under `FILTER (WHERE false)` an aggregate sees no rows. */
export const eliminateAggregateFilter = outermostFirst("EliminateAggregateFilter", {
  AggregateCall(node) {
    if (isTrue(node.filter)) return { ...node, filter: undefined };
    return isFalse(node.filter) ? resultForNoRows(node) : undefined;
  },
});
