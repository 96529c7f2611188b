import { conjuncts } from "../../expressions/predicates.ts";
import { deterministic } from "../../expressions/properties.ts";
import { overlaps, readsOnly, referencesOf } from "../../expressions/references.ts";
import { isInnerLike } from "../../logical/join.ts";
import { outputSet } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { topDown } from "../rule.ts";
import { partition } from "../support/lists.ts";
import { isSemiOrAnti } from "../support/operators.ts";

/** A semi or anti join that reads one side of the join below it can filter that side first, unless it is padded. */
export const pushLeftSemiLeftAntiThroughJoin = topDown("PushLeftSemiLeftAntiThroughJoin", {
  Join(plan) {
    const { left: below, condition } = plan;
    if (!isSemiOrAnti(plan) || below.kind !== "Join" || !condition || !deterministic(condition)) return undefined;
    const inner = isInnerLike(below.joinType);
    const [own, others] = partition(conjuncts(condition), (part) => !readsOnly(part, outputSet(plan.right)));
    const read = referencesOf(own);
    const readsJust = (side: LogicalPlan, other: LogicalPlan): boolean =>
      overlaps(read, outputSet(side)) && !overlaps(read, outputSet(other));
    if (others.length > 0) return undefined;
    if ((inner || below.joinType === "LeftOuter") && readsJust(below.left, below.right)) {
      return { ...below, left: { ...plan, left: below.left } };
    }
    if ((inner || below.joinType === "RightOuter") && readsJust(below.right, below.left)) {
      return { ...below, right: { ...plan, left: below.right } };
    }
    return undefined;
  },
});
