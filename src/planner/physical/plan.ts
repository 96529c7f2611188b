import type { AdaptiveSparkPlan, AQEShuffleRead, QueryStage } from "./operators/adaptive.ts";
import type { PhysicalAggregate } from "./operators/aggregates.ts";
import type { BasicOperator } from "./operators/basic.ts";
import type {
  AnyExchange,
  ReusedExchange,
  ReusedSubquery,
  Subquery,
  SubqueryBroadcast,
} from "./operators/exchanges.ts";
import type { PhysicalJoin } from "./operators/joins.ts";
import type { Scan } from "./operators/scans.ts";

/** Spark's SparkPlan. A kind is the operator's name in EXPLAIN; `operators/` says what each one does. */
export type PhysicalPlan =
  | Scan
  | BasicOperator
  | PhysicalJoin
  | PhysicalAggregate
  | AnyExchange
  | ReusedExchange
  | Subquery
  | SubqueryBroadcast
  | ReusedSubquery
  | AdaptiveSparkPlan
  | QueryStage
  | AQEShuffleRead;
