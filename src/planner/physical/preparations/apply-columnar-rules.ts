import type { Rule } from "../../tree/rules.ts";
import { isFloating, isIntegral } from "../../types/type-properties.ts";
import type { PhysicalPlan } from "../plan.ts";
import { physicalPlans } from "../tree.ts";

/** Whether an operator can hand on batches of columns. A Union passes on whatever it is given. */
export function canYieldBatches(plan: PhysicalPlan): boolean {
  if (plan.kind === "Union") return plan.inputs.every(canYieldBatches);
  if (plan.kind !== "InMemoryTableScan") return plan.kind === "FileScan" && plan.batched;
  return plan.relation.output.every(({ type }) => isIntegral(type) || isFloating(type) || type.kind === "boolean");
}

function asRows(plan: PhysicalPlan): PhysicalPlan {
  if (plan.kind === "ColumnarToRow") return plan;
  // A cache can yield rows as well, so only a file scan makes the conversion necessary.
  if (canYieldBatches(plan) && physicalPlans.contains(plan, "FileScan")) return { kind: "ColumnarToRow", child: plan };
  return physicalPlans.mapChildren(plan, asRows);
}

/** Parquet and ORC are decoded a batch of columns at a time, but the operators above them work on rows. */
export const applyColumnarRules: Rule<PhysicalPlan> = { name: "ApplyColumnarRulesAndInsertTransitions", apply: asRows };
