import { children, type Plan } from "./api.ts";

export function tasksPerStage(plan: Plan): number[] {
  // This finds the stages that scan. Add the others.
  return plan.operator === "FileScan" ? [plan.partitions] : children(plan).flatMap(tasksPerStage);
}
