import { evaluate } from "../../expressions/evaluate.ts";
import { topDown } from "../rule.ts";
import { emptyLike, hasAtMostRows } from "../support/operators.ts";
import { addCounts } from "./limit-push-down.ts";

/** Drops OFFSET 0, empties an offset that skips every row, and adds up two in a row. */
export const eliminateOffsets = topDown("EliminateOffsets", {
  Offset(plan) {
    const { child } = plan;
    const count = Number(evaluate(plan.count));
    if (count === 0) return child;
    if (hasAtMostRows(child, count)) return emptyLike(child);
    return child.kind === "Offset" ? { ...child, count: addCounts(plan.count, child.count) } : undefined;
  },
});
