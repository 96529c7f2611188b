import type { Expression } from "../../expressions/expression.ts";
import { expressions } from "../../expressions/tree.ts";
import type { Rule } from "../../tree/rules.ts";
import { isExchange } from "../operators/exchanges.ts";
import type { PhysicalPlan } from "../plan.ts";
import { output } from "../properties/index.ts";
import { resultNumbering } from "../result-key.ts";
import { physicalPlans } from "../tree.ts";

/** Nothing can repeat unless some table is read twice, which is far quicker to rule out than to compare plans. */
function mayRepeat(root: PhysicalPlan): boolean {
  if (physicalPlans.containsExpression(root, "PlannedSubquery")) return true;
  const leaves = physicalPlans.flatten(root).filter((plan) => physicalPlans.children(plan).length === 0);
  return new Set(leaves.map((leaf) => (leaf.kind === "FileScan" ? leaf.table.name : leaf.kind))).size < leaves.length;
}

/**
 * A shuffle's files, a broadcast and a subquery's value outlive the task that made them, so a second reader can
 * have them for nothing. The two subtrees must be the same in all but ids: one more column or filter prevents it.
 */
export const reuseExchangeAndSubquery: Rule<PhysicalPlan> = {
  name: "ReuseExchangeAndSubquery",
  apply(root, { settings }) {
    if (!mayRepeat(root)) return root;
    const numberOf = resultNumbering();
    const firsts = new Map<number, PhysicalPlan>();
    function earlier<P extends PhysicalPlan>(plan: P): P | undefined {
      const first = firsts.get(numberOf(plan));
      if (!first) firsts.set(numberOf(plan), plan);
      return first as P | undefined;
    }
    const inSubqueries = (expression: Expression): Expression =>
      expressions.transformUp(expression, {
        PlannedSubquery(holder) {
          const plan = reuse(holder.plan);
          const isRoot = plan.kind === "Subquery" || plan.kind === "SubqueryBroadcast";
          const subquery = isRoot && settings.subqueryReuse && earlier(plan);
          return { ...holder, plan: subquery ? { kind: "ReusedSubquery", subquery } : plan };
        },
      });
    const reuse = (top: PhysicalPlan): PhysicalPlan =>
      physicalPlans.transformUp(top, (plan) => {
        if (!isExchange(plan)) return physicalPlans.mapExpressions(plan, inSubqueries);
        const exchange = settings.exchangeReuse && earlier(plan);
        return exchange ? { kind: "ReusedExchange", output: output(plan), exchange } : plan;
      });
    return reuse(root);
  },
};
