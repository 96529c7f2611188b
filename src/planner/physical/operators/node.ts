import type { Attribute } from "../../expressions/expression.ts";
import type { LogicalPlan } from "../../logical/plan.ts";
import type { TreeNode } from "../../tree/node.ts";
import type { PhysicalPlan } from "../plan.ts";

export interface Operator extends TreeNode {
  /** The logical node that a strategy planned this from, which has its size. Preparation rules' nodes have none. */
  readonly logical?: LogicalPlan | undefined;
  /** The `n` of `*(n)`. Operators with the same number are compiled into one function. */
  readonly codegenStage?: number | undefined;
}

export interface Leaf extends Operator {
  readonly output: readonly Attribute[];
}

export interface Unary extends Operator {
  readonly child: PhysicalPlan;
}
