import type { Expression } from "../../expressions/expression.ts";
import type { DynamicPruningSubquery } from "../../expressions/subquery.ts";
import type { BroadcastMode, Partitioning } from "../partitioning.ts";
import type { PhysicalPlan } from "../plan.ts";
import type { DistributionVerdict } from "../verdicts.ts";
import type { Leaf, Operator, Unary } from "./node.ts";

/** Who asked for a shuffle, which decides how far adaptive execution may rearrange it. */
export type ShuffleOrigin =
  | "ENSURE_REQUIREMENTS"
  | "REPARTITION_BY_COL"
  | "REPARTITION_BY_NUM"
  | "REBALANCE_PARTITIONS_BY_NONE"
  | "REBALANCE_PARTITIONS_BY_COL";

/** A shuffle. */
export interface Exchange extends Unary {
  readonly kind: "Exchange";
  readonly partitioning: Partitioning;
  readonly origin: ShuffleOrigin;
  readonly planId: number;
  /** Why EnsureRequirements added it. Absent when the query asked for it. */
  readonly reason?: DistributionVerdict | undefined;
}

export interface BroadcastExchange extends Unary {
  readonly kind: "BroadcastExchange";
  readonly mode: BroadcastMode;
  readonly planId: number;
  readonly reason?: DistributionVerdict | undefined;
}

export type AnyExchange = Exchange | BroadcastExchange;

/** Reads the result of an equal exchange elsewhere in the plan. Its columns are that one's, by position. */
export interface ReusedExchange extends Leaf {
  readonly kind: "ReusedExchange";
  readonly exchange: AnyExchange;
}

/** The root of a scalar subquery's plan. */
export interface Subquery extends Unary {
  readonly kind: "Subquery";
  readonly name: string;
  readonly planId: number;
}

/** The root of a pruning subquery: the values of `buildKeys[keyIndex]` in a join's broadcast. */
export interface SubqueryBroadcast extends Unary {
  readonly kind: "SubqueryBroadcast";
  readonly name: string;
  readonly planId: number;
  readonly buildKeys: readonly Expression[];
  readonly keyIndex: number;
  /** Under adaptive execution, whether there is a broadcast to reuse is not known until the stage runs. */
  readonly pending?: DynamicPruningSubquery | undefined;
}

export interface ReusedSubquery extends Operator {
  readonly kind: "ReusedSubquery";
  readonly subquery: Subquery | SubqueryBroadcast;
}

export const isExchange = (plan: PhysicalPlan): plan is AnyExchange =>
  plan.kind === "Exchange" || plan.kind === "BroadcastExchange";
