import { output } from "../../logical/output.ts";
import { topDown } from "../rule.ts";
import { aggregate } from "../support/operators.ts";

/** DISTINCT is GROUP BY on every column. */
export const replaceDistinctWithAggregate = topDown("ReplaceDistinctWithAggregate", {
  Distinct: ({ child, span }) => ({ ...aggregate(output(child), output(child), child), span }),
});
