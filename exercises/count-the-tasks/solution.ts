import { children, type Plan } from "./api.ts";

function partitions(plan: Plan): number {
  if (plan.operator === "FileScan" || plan.operator === "Exchange") return plan.partitions;
  if (plan.operator === "Coalesce") return Math.min(plan.atMost, partitions(plan.child));
  return partitions(plan.operator === "SortMergeJoin" ? plan.left : plan.child);
}

function stagesBelow(plan: Plan): number[] {
  return plan.operator === "Exchange" ? tasksPerStage(plan.child) : children(plan).flatMap(stagesBelow);
}

export function tasksPerStage(plan: Plan): number[] {
  return [partitions(plan), ...stagesBelow(plan)];
}
