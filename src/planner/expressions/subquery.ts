import type { HintInfo } from "../logical/join.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import type { PhysicalPlan } from "../physical/plan.ts";
import type { TreeNode } from "../tree/node.ts";
import type { DataType } from "../types/data-type.ts";
import type { Expression } from "./expression.ts";

/** The plan is not a child: walks stay outside it unless they enter on purpose. */
interface Subquery extends TreeNode {
  readonly plan: LogicalPlan;
  readonly id: number;
  /** The enclosing query's columns that the plan reads. Empty when it is uncorrelated. */
  readonly outer: readonly Expression[];
  /** The correlated predicates, once the optimizer has pulled them out of the plan. */
  readonly joinConditions: readonly Expression[];
  readonly hint?: HintInfo | undefined;
}

export interface ScalarSubquery extends Subquery {
  readonly kind: "ScalarSubquery";
  readonly type: DataType;
  /** Whether the subquery gives something other than null for no rows, as COUNT does. */
  readonly mayHaveCountBug?: boolean | undefined;
  readonly needsSingleJoin?: boolean | undefined;
}

export interface Exists extends Subquery {
  readonly kind: "Exists";
}

export interface InSubquery extends Subquery {
  readonly kind: "InSubquery";
  readonly values: readonly Expression[];
  /** False when no column of the subquery can be null. */
  readonly nullableColumns?: boolean | undefined;
}

export interface LateralSubquery extends Subquery {
  readonly kind: "LateralSubquery";
}

/** Keeps the partitions whose `key` occurs on the other side of a join. */
export interface DynamicPruningSubquery extends TreeNode {
  readonly kind: "DynamicPruningSubquery";
  readonly key: Expression;
  readonly plan: LogicalPlan;
  readonly id: number;
  readonly buildKeys: readonly Expression[];
  readonly buildKeyIndex: number;
  /** Whether pruning pays only if the join's broadcast can be reused for it. */
  readonly onlyInBroadcast: boolean;
  readonly hint?: HintInfo | undefined;
}

/** A subquery with its physical plan: a scalar one or, with a `key`, the test `key IN subquery`. */
export interface PlannedSubquery extends TreeNode {
  readonly kind: "PlannedSubquery";
  readonly plan: PhysicalPlan;
  readonly id: number;
  readonly type: DataType;
  readonly key?: Expression | undefined;
}

export type LogicalSubquery = ScalarSubquery | Exists | InSubquery | LateralSubquery | DynamicPruningSubquery;

export type SubqueryExpression = LogicalSubquery | PlannedSubquery;

export const SUBQUERY_KINDS = [
  "ScalarSubquery",
  "Exists",
  "InSubquery",
  "LateralSubquery",
  "DynamicPruningSubquery",
] as const;
