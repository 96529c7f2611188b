import type { Expression } from "../../expressions/expression.ts";
import { conjuncts, disjuncts } from "../../expressions/predicates.ts";
import { readsOnly, references } from "../../expressions/references.ts";
import type { JoinType } from "../../logical/join.ts";
import { output, outputSet } from "../../logical/output.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import type { Sides } from "../joins/join-sides.ts";
import { aliasesOf, byPosition, groupingAliasesOf, substitute } from "../support/aliases.ts";
import { isCallOf } from "../support/expression-kinds.ts";

const STRING_TESTS = [
  "like",
  "rlike",
  "startswith",
  "endswith",
  "contains",
  "likeany",
  "likeall",
  "notlikeany",
  "notlikeall",
];

/** Without column statistics, Spark guesses from a condition's shape whether it drops many rows. */
export function isLikelySelective(condition: Expression): boolean {
  switch (condition.kind) {
    case "Not":
      return isLikelySelective(condition.child);
    case "And":
      return conjuncts(condition).some(isLikelySelective);
    case "Or":
      return disjuncts(condition).every(isLikelySelective);
    case "Comparison":
    case "In":
    case "InSet":
      return true;
    default:
      return isCallOf(condition, ...STRING_TESTS);
  }
}

/** The sides whose rows can be dropped when their key is missing from the other side. */
export const prunableSides = (type: JoinType): Sides => ({
  left: type === "Inner" || type === "LeftSemi" || type === "RightOuter",
  right: type === "Inner" || type === "LeftSemi" || type === "LeftOuter",
});

export const leavesOf = (plan: LogicalPlan): LogicalPlan[] =>
  plans.flatten(plan).filter((node) => plans.children(node).length === 0);

/** The leaf that a key comes from, and the key in terms of that leaf's columns. */
export function traceToLeaf(key: Expression, plan: LogicalPlan): [Expression, LogicalPlan] | undefined {
  if (references(key).size === 0) return undefined;
  if (plan.kind === "Project") return traceToLeaf(substitute(key, aliasesOf(plan.projectList)), plan.child);
  if (plan.kind === "Aggregate") return traceToLeaf(substitute(key, groupingAliasesOf(plan)), plan.child);
  const inputs = plans.children(plan);
  if (inputs.length === 0) return readsOnly(key, outputSet(plan)) ? [key, plan] : undefined;
  if (plan.kind === "Union" && key.kind !== "Attribute") return undefined;
  for (const input of inputs) {
    const own = plan.kind === "Union" ? substitute(key, byPosition(output(plan), output(input))) : key;
    const found = readsOnly(own, outputSet(input)) && traceToLeaf(own, input);
    if (found) return found;
  }
  return undefined;
}
