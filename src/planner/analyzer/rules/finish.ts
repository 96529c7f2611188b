import type { LogicalPlan } from "../../logical/plan.ts";
import { plans } from "../../logical/tree.ts";
import { checkOperator } from "../checks/check-operator.ts";
import { addHiddenColumns } from "../names/hidden-columns.ts";

/** The last step for an operator whose expressions are resolved: it is given the hidden columns it reads, and checked. */
export function finish(plan: LogicalPlan): LogicalPlan {
  const complete = addHiddenColumns(plan);
  checkOperator(complete.kind === plan.kind ? complete : (plans.children(complete)[0] ?? complete));
  return complete;
}
