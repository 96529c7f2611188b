import type { Attribute, Expression } from "../../expressions/expression.ts";
import type { JoinType } from "../../logical/join.ts";
import type { PhysicalPlan } from "../plan.ts";
import type { JoinChoice, Side } from "../strategies/join-choice.ts";
import type { Operator } from "./node.ts";

interface AnyJoin extends Operator {
  readonly left: PhysicalPlan;
  readonly right: PhysicalPlan;
  readonly joinType: JoinType;
  /** What a pair of rows must satisfy besides having equal keys. */
  readonly condition?: Expression | undefined;
  /** The column that an existence join adds. */
  readonly exists?: Attribute | undefined;
  /** Why JoinSelection picked this operator. */
  readonly choice: JoinChoice;
}

interface KeyedJoin extends AnyJoin {
  readonly leftKeys: readonly Expression[];
  readonly rightKeys: readonly Expression[];
}

export interface BroadcastHashJoin extends KeyedJoin {
  readonly kind: "BroadcastHashJoin";
  readonly buildSide: Side;
  /** For NOT IN: a null on the right rejects every row, and a null on the left passes only an empty right. */
  readonly nullAware: boolean;
}

export interface ShuffledHashJoin extends KeyedJoin {
  readonly kind: "ShuffledHashJoin";
  readonly buildSide: Side;
  /** Adaptive execution split a skewed partition. */
  readonly skew?: boolean | undefined;
}

export interface SortMergeJoin extends KeyedJoin {
  readonly kind: "SortMergeJoin";
  readonly skew?: boolean | undefined;
}

export interface BroadcastNestedLoopJoin extends AnyJoin {
  readonly kind: "BroadcastNestedLoopJoin";
  readonly buildSide: Side;
}

export interface CartesianProduct extends AnyJoin {
  readonly kind: "CartesianProduct";
}

export type ShuffledJoin = SortMergeJoin | ShuffledHashJoin;

export type PhysicalJoin = BroadcastHashJoin | ShuffledJoin | BroadcastNestedLoopJoin | CartesianProduct;

export const JOIN_OPERATORS = [
  "BroadcastHashJoin",
  "ShuffledHashJoin",
  "SortMergeJoin",
  "BroadcastNestedLoopJoin",
  "CartesianProduct",
] as const;

export type JoinOperator = (typeof JOIN_OPERATORS)[number];

export const isJoin = (plan: PhysicalPlan): plan is PhysicalJoin => "choice" in plan;

export const isShuffledJoin = (plan: PhysicalPlan): plan is ShuffledJoin =>
  plan.kind === "SortMergeJoin" || plan.kind === "ShuffledHashJoin";
