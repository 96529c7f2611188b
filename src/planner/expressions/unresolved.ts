import type { LogicalPlan } from "../logical/plan.ts";
import type { TreeNode } from "../tree/node.ts";
import type { Expression, SortOrder } from "./expression.ts";

export interface UnresolvedAttribute extends TreeNode {
  readonly kind: "UnresolvedAttribute";
  readonly nameParts: readonly string[];
}

export interface Star extends TreeNode {
  readonly kind: "Star";
  /** The `t` of `t.*`. Empty for a bare star. */
  readonly target: readonly string[];
  readonly except?: readonly UnresolvedAttribute[] | undefined;
}

/** A call by name. Operators without a kind of their own (LIKE, BETWEEN, `||`, unary minus) are calls too. */
export interface UnresolvedFunction extends TreeNode {
  readonly kind: "UnresolvedFunction";
  readonly name: string;
  readonly args: readonly Expression[];
  readonly distinct?: boolean | undefined;
  readonly filter?: Expression | undefined;
  readonly ignoreNulls?: boolean | undefined;
  readonly withinGroup?: readonly SortOrder[] | undefined;
}

/** An output column before it has an id. No names: generate one. Several: the columns of a generator. */
export interface UnresolvedAlias extends TreeNode {
  readonly kind: "UnresolvedAlias";
  readonly child: Expression;
  readonly names: readonly string[];
}

/** `child[key]` or `child.key`. */
export interface UnresolvedExtract extends TreeNode {
  readonly kind: "UnresolvedExtract";
  readonly child: Expression;
  readonly key: Expression;
}

export interface UnresolvedLambda extends TreeNode {
  readonly kind: "UnresolvedLambda";
  readonly parameters: readonly string[];
  readonly body: Expression;
}

/** `call OVER name`, for a window of the WINDOW clause. */
export interface UnresolvedWindow extends TreeNode {
  readonly kind: "UnresolvedWindow";
  readonly call: Expression;
  readonly windowName: string;
}

export interface UnresolvedSubquery extends TreeNode {
  readonly kind: "UnresolvedSubquery";
  readonly form: "scalar" | "exists" | "in" | "lateral";
  readonly plan: LogicalPlan;
  /** The left side of IN. */
  readonly values: readonly Expression[];
}

/** The 1 of `GROUP BY 1` or `ORDER BY 1`. */
export interface UnresolvedOrdinal extends TreeNode {
  readonly kind: "UnresolvedOrdinal";
  readonly position: number;
}

export interface GroupingSets extends TreeNode {
  readonly kind: "GroupingSets";
  readonly form: "rollup" | "cube" | "sets";
  readonly sets: readonly (readonly Expression[])[];
  /** The `a, b` of `GROUP BY a, b GROUPING SETS (…)`. */
  readonly keys?: readonly Expression[] | undefined;
}

/** What a front end writes and the analyzer replaces. */
export type UnresolvedExpression =
  | UnresolvedAttribute
  | Star
  | UnresolvedFunction
  | UnresolvedAlias
  | UnresolvedExtract
  | UnresolvedLambda
  | UnresolvedWindow
  | UnresolvedSubquery
  | UnresolvedOrdinal
  | GroupingSets;
