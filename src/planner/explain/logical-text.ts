import type { Expression } from "../expressions/expression.ts";
import { expressions } from "../expressions/tree.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import { plans } from "../logical/tree.ts";
import { logicalLine } from "./logical-line.ts";
import { physicalTextTree } from "./physical-text.ts";
import { type TextTree, treeText } from "./tree-text.ts";

function subqueriesIn(expression: Expression): LogicalPlan[] {
  return expressions
    .flatten(expression)
    .flatMap((node) => ("plan" in node && node.kind !== "PlannedSubquery" ? [node.plan] : []));
}

/** Spark's tree text. `suffix` adds to each logical node's line, as the cost text does. */
export function logicalText(root: LogicalPlan, suffix?: (plan: LogicalPlan) => string): string {
  const toTree = (plan: LogicalPlan): TextTree => {
    if (plan.kind === "Analyzed") return toTree(plan.plan);
    const inner =
      plan.kind === "InMemoryRelation"
        ? [physicalTextTree(plan.cache.executedPlan)]
        : plans.expressionsOf(plan).flatMap(subqueriesIn).map(toTree);
    return { line: logicalLine(plan) + (suffix?.(plan) ?? ""), inner, children: plans.children(plan).map(toTree) };
  };
  return treeText(toTree(root));
}
