import { overlaps, references } from "../../expressions/references.ts";
import { outputSet } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { topDown } from "../rule.ts";
import { isSemiOrAnti, testsExistence } from "../support/operators.ts";
import { sidesPaddedWithNulls } from "./join-sides.ts";

/** A semi or anti join that reads one side of the join below it can filter that side first, unless it is padded. */
export const pushLeftSemiLeftAntiThroughJoin = topDown("PushLeftSemiLeftAntiThroughJoin", {
  Join(plan) {
    const { left: below, condition } = plan;
    if (!isSemiOrAnti(plan) || below.kind !== "Join" || testsExistence(below)) return undefined;
    const padded = sidesPaddedWithNulls(below.joinType);
    const reads = (side: LogicalPlan): boolean => !!condition && overlaps(references(condition), outputSet(side));
    if (!padded.left && !reads(below.right)) return { ...below, left: { ...plan, left: below.left } };
    return !padded.right && !reads(below.left) ? { ...below, right: { ...plan, left: below.right } } : undefined;
  },
});
