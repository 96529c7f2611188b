import type { DroppedHint, PlanContext } from "../../context.ts";
import type { HintInfo } from "../../logical/join.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { rule } from "../rule.ts";
import { mapSubqueries } from "../support/subqueries.ts";

function reportDropped({ strategy, span }: HintInfo, reason: DroppedHint["reason"], context: PlanContext): void {
  context.reportDroppedHint({ name: strategy.toUpperCase(), reason, span });
}

/** Takes out the hints that speak for the whole of `plan`. The outermost wins. */
function extractHint(root: LogicalPlan, context: PlanContext): [LogicalPlan, HintInfo | undefined] {
  let winner: HintInfo | undefined;
  const visit = (plan: LogicalPlan): LogicalPlan => {
    if (plan.kind === "ResolvedHint") {
      winner ??= plan.hint;
      if (winner.strategy !== plan.hint.strategy) reportDropped(plan.hint, "overridden", context);
      return visit(plan.child);
    }
    if (plan.kind === "Intersect" || plan.kind === "Except") return { ...plan, left: visit(plan.left) };
    return "child" in plan && plan.kind !== "WithCTE" ? plans.mapChildren(plan, visit) : plan;
  };
  return [plans.contains(root, "ResolvedHint") ? visit(root) : root, winner];
}

function moveHints(root: LogicalPlan, context: PlanContext): LogicalPlan {
  const withHintedSubqueries = mapSubqueries(root, (subquery) => {
    const [rest, hint] = extractHint(subquery.plan, context);
    const plan = moveHints(rest, context);
    return plan === subquery.plan ? subquery : { ...subquery, plan, hint };
  });
  if (!plans.contains(root, "ResolvedHint")) return withHintedSubqueries;
  const withHintedJoins = plans.transformUp(withHintedSubqueries, {
    Join(plan) {
      const [left, leftHint] = extractHint(plan.left, context);
      const [right, rightHint] = extractHint(plan.right, context);
      return leftHint || rightHint ? { ...plan, left, right, hint: { left: leftHint, right: rightHint } } : undefined;
    },
  });
  return plans.transformUp(withHintedJoins, {
    ResolvedHint({ hint, child }) {
      reportDropped(hint, "noJoin", context);
      return child;
    },
  });
}

/** Moves each hint into the nearest join above it, or the subquery that will become one. Other hints are dropped. */
export const eliminateResolvedHint = rule("EliminateResolvedHint", moveHints);
