import { PlanError } from "../../errors.ts";
import type { Expression } from "../../expressions/expression.ts";
import { dataType } from "../../expressions/properties.ts";
import { output } from "../../logical/output.ts";
import type { LogicalPlan, PlanOf } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { typeName } from "../../types/type-names.ts";
import { containsType } from "../../types/type-properties.ts";
import { checkAggregate } from "./check-aggregate.ts";
import { checkPlacement } from "./check-placement.ts";

function checkBoolean(condition: Expression | undefined, name: string, plan: LogicalPlan): void {
  if (!condition || dataType(condition).kind === "boolean") return;
  const message = `A condition must be true or false, and this is ${typeName(dataType(condition))}. Compare it with something.`;
  throw new PlanError(name, message, condition.span ?? plan.span);
}

function checkComparable(keys: readonly Expression[], name: string, action: string, plan: LogicalPlan): void {
  const map = keys.find((key) => containsType(dataType(key), ({ kind }) => kind === "map"));
  if (map) throw new PlanError(name, `Maps cannot be compared, so Spark cannot ${action}.`, map.span ?? plan.span);
}

export function checkPartitionCount({
  count,
  span,
}: PlanOf<"Repartition" | "RepartitionByExpression" | "RebalancePartitions">): void {
  if (count === undefined || count > 0) return;
  throw new PlanError("INVALID_PARTITION_COUNT", `The number of partitions must be at least 1, and is ${count}.`, span);
}

/** Spark's CheckAnalysis, for one resolved operator. */
export function checkOperator(plan: LogicalPlan): void {
  for (const expression of plans.expressionsOf(plan)) checkPlacement(expression, plan);
  switch (plan.kind) {
    case "Filter":
      checkBoolean(plan.condition, "DATATYPE_MISMATCH.FILTER_NOT_BOOLEAN", plan);
      break;
    case "Join":
    case "LateralJoin":
      checkBoolean(plan.condition, "JOIN_CONDITION_IS_NOT_BOOLEAN_TYPE", plan);
      break;
    case "Aggregate":
      checkAggregate(plan);
      break;
    case "Sort":
      checkComparable(plan.order, "DATATYPE_MISMATCH.INVALID_ORDERING_TYPE", "sort by one", plan);
      break;
    case "Distinct":
    case "Intersect":
    case "Except":
      checkComparable(
        output(plan),
        "UNSUPPORTED_FEATURE.SET_OPERATION_ON_MAP_TYPE",
        "find equal rows that hold one",
        plan,
      );
      break;
    case "Deduplicate":
      checkComparable(plan.keys, "UNSUPPORTED_FEATURE.SET_OPERATION_ON_MAP_TYPE", "find duplicates by one", plan);
      break;
    case "Repartition":
    case "RebalancePartitions":
      checkPartitionCount(plan);
      break;
    default:
  }
}
