import { sameExpressions } from "../../expressions/canonical.ts";
import { bottomUp } from "../rule.ts";
import { rewriteWindowPair } from "./window-shapes.ts";

/** Two windows over the same partitions and order can share one pass. */
export const collapseWindow = bottomUp("CollapseWindow", {
  Window: (upper) =>
    rewriteWindowPair(upper, (lower) =>
      sameExpressions(upper.partitionBy, lower.partitionBy) && sameExpressions(upper.orderBy, lower.orderBy)
        ? { ...upper, windows: [...lower.windows, ...upper.windows], child: lower.child }
        : undefined,
    ),
});
