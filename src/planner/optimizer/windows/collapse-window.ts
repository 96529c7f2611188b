import { semanticEquals } from "../../expressions/canonical.ts";
import type { Expression } from "../../expressions/expression.ts";
import { bottomUp } from "../rule.ts";
import { zip } from "../support/lists.ts";
import { rewriteWindowPair } from "./window-shapes.ts";

const sameList = (first: readonly Expression[], second: readonly Expression[]): boolean =>
  first.length === second.length && zip(first, second).every(([a, b]) => semanticEquals(a, b));

/** Two windows over the same partitions and order can share one pass. */
export const collapseWindow = bottomUp("CollapseWindow", {
  Window: (upper) =>
    rewriteWindowPair(upper, (lower) =>
      sameList(upper.partitionBy, lower.partitionBy) && sameList(upper.orderBy, lower.orderBy)
        ? { ...upper, windows: [...lower.windows, ...upper.windows], child: lower.child }
        : undefined,
    ),
});
