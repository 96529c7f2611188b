import type { LogicalPlan } from "../logical/plan.ts";
import { inputsOf, subqueriesOf } from "../physical/inner-plans.ts";
import type { PhysicalPlan } from "../physical/plan.ts";
import { nodeText } from "./physical-node.ts";
import type { TextTree } from "./tree-text.ts";

/** A physical plan holds logical ones (a cache, a subquery that is not planned yet), which `drawLogical` draws. */
export function operatorTree(root: PhysicalPlan, drawLogical: (plan: LogicalPlan) => TextTree): TextTree {
  function draw(node: PhysicalPlan): TextTree {
    const line = node.codegenStage ? `*(${node.codegenStage}) ${nodeText(node)}` : nodeText(node);
    const inner = subqueriesOf(node).map((held) =>
      held.kind === "PlannedSubquery" ? draw(held.plan) : drawLogical(held.plan),
    );
    if (node.kind === "InMemoryTableScan") inner.unshift(drawLogical(node.relation));
    return { line, node, inner, children: inputsOf(node).map(draw) };
  }
  return draw(root);
}
