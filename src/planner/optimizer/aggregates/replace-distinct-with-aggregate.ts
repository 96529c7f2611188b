import { aggregate } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import { topDown } from "../rule.ts";

/** DISTINCT is GROUP BY on every column. */
export const replaceDistinctWithAggregate = topDown("ReplaceDistinctWithAggregate", {
  Distinct: ({ child, span }) => ({ ...aggregate(output(child), output(child), child), span }),
});
