import type { LogicalPlan } from "../logical/plan.ts";
import { plans } from "../logical/tree.ts";
import { inputsOf, subqueriesOf } from "../physical/inner-plans.ts";
import type { PhysicalPlan } from "../physical/plan.ts";
import { logicalLine } from "./logical-line.ts";
import { nodeText } from "./physical-node.ts";
import type { TextTree } from "./tree-text.ts";

function eliminatedLine(plan: LogicalPlan): string {
  if (plan.kind !== "LogicalQueryStage") return logicalLine(plan);
  if (plan.physical.kind === "EmptyRelation") return `EmptyRelation ${eliminatedLine(plan.logical)}`;
  return `${plan.kind} ${logicalLine(plan.logical)}, ${nodeText(plan.physical).replace(/, output=.*/, ")")}`;
}

/** The logical plan that adaptive execution found to be empty. */
function eliminatedTree(plan: LogicalPlan): TextTree {
  const isStage = plan.kind === "LogicalQueryStage" && plan.physical.kind !== "EmptyRelation";
  return {
    line: eliminatedLine(plan),
    children: (isStage ? [plan.logical] : plans.children(plan)).map(eliminatedTree),
  };
}

/** A physical plan holds logical ones (a cache, a subquery that is not planned yet), which `drawLogical` draws. */
export function operatorTree(root: PhysicalPlan, drawLogical: (plan: LogicalPlan) => TextTree): TextTree {
  function draw(node: PhysicalPlan): TextTree {
    const line = node.codegenStage ? `*(${node.codegenStage}) ${nodeText(node)}` : nodeText(node);
    const inner = subqueriesOf(node).map((held) =>
      held.kind === "PlannedSubquery" ? draw(held.plan) : drawLogical(held.plan),
    );
    if (node.kind === "InMemoryTableScan") inner.unshift(drawLogical(node.relation));
    if (node.kind === "EmptyRelation") return { line, node, children: [eliminatedTree(node.eliminated)] };
    return { line, node, inner, children: inputsOf(node).map(draw) };
  }
  return draw(root);
}
