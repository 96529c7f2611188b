import type { Rule } from "../../tree/rules.ts";
import type { PhysicalPlan } from "../plan.ts";
import { physicalPlans } from "../tree.ts";

function asRows(plan: PhysicalPlan): PhysicalPlan {
  if (plan.kind === "ColumnarToRow") return plan;
  if (plan.kind === "FileScan" && plan.batched) return { kind: "ColumnarToRow", child: plan };
  return physicalPlans.mapChildren(plan, asRows);
}

/** Parquet and ORC are decoded a batch of columns at a time, but every other operator works on rows. */
export const applyColumnarRules: Rule<PhysicalPlan> = { name: "ApplyColumnarRulesAndInsertTransitions", apply: asRows };
