import { notModelled } from "../planner/errors.ts";
import { literal } from "../planner/expressions/build.ts";
import type { Expression } from "../planner/expressions/expression.ts";
import { expressions } from "../planner/expressions/tree.ts";
import type { PhysicalPlan } from "../planner/physical/plan.ts";
import { physicalPlans } from "../planner/physical/tree.ts";
import { INT } from "../planner/types/data-type.ts";

const isPartitionId = (expression: Expression): boolean =>
  expression.kind === "Call" && expression.fn.name === "spark_partition_id";

const readsPartitionId = (plan: PhysicalPlan): boolean =>
  physicalPlans.expressionsOf(plan).some((expression) => expressions.some(expression, isPartitionId));

/** Compiles an operator once or, if it calls `spark_partition_id()`, for each partition with its id filled in. */
export function perPartition<P extends PhysicalPlan, T>(plan: P, compile: (plan: P) => T): (partition: number) => T {
  if (!readsPartitionId(plan)) {
    const compiled = compile(plan);
    return () => compiled;
  }
  return (partition) => {
    const fillIn = (expression: Expression): Expression =>
      expressions.transformUp(expression, (node) => (isPartitionId(node) ? literal(partition, INT) : undefined));
    return compile(physicalPlans.mapExpressions(plan, fillIn));
  };
}

function followsAdjustableShuffle(plan: PhysicalPlan): boolean {
  if (plan.kind === "Exchange") return plan.origin !== "REPARTITION_BY_NUM";
  return physicalPlans.children(plan).some(followsAdjustableShuffle);
}

/** Adaptive execution would merge these tiny partitions by their compressed bytes, which sample rows don't have. */
export function refuseCoalescedPartitionIds(plan: PhysicalPlan): void {
  if (physicalPlans.some(plan, (node) => readsPartitionId(node) && followsAdjustableShuffle(node))) {
    throw notModelled("spark_partition_id() after a shuffle that adaptive execution may coalesce");
  }
}
