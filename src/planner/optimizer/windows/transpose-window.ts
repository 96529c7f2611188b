import { project } from "../../logical/build.ts";
import { output } from "../../logical/output.ts";
import { bottomUp } from "../rule.ts";
import { ExpressionSet } from "../support/expression-set.ts";
import { hasOnlyDeterministicExpressions, withChild } from "../support/operators.ts";
import { rewriteWindowPair } from "./window-shapes.ts";

/** Rows partitioned by `a` are also partitioned by `a, b`, so running the coarser window first saves a shuffle. */
export const transposeWindow = bottomUp("TransposeWindow", {
  Window: (upper) =>
    rewriteWindowPair(upper, (lower) => {
      const finer = new ExpressionSet(lower.partitionBy);
      const isCoarser =
        upper.partitionBy.length < lower.partitionBy.length && upper.partitionBy.every((key) => finer.has(key));
      if (!isCoarser || ![upper, lower].every(hasOnlyDeterministicExpressions)) return undefined;
      const swapped = withChild(lower, withChild(upper, lower.child));
      return upper.child === lower ? project(output(upper), swapped) : swapped;
    }),
});
