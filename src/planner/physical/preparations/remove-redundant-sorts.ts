import type { Rule } from "../../tree/rules.ts";
import type { PhysicalPlan } from "../plan.ts";
import { outputOrdering, outputPartitioning } from "../properties/index.ts";
import { isSortedBy, satisfies } from "../properties/satisfies.ts";
import { physicalPlans } from "../tree.ts";

/** Drops a Sort that the query asked for when its input has that order anyway, as after a merge join. */
export const removeRedundantSorts: Rule<PhysicalPlan> = {
  name: "RemoveRedundantSorts",
  apply: (plan) =>
    physicalPlans.transformDown(plan, {
      Sort({ order, global, child }) {
        const inPlace = !global || satisfies(outputPartitioning(child), { kind: "ordered", order });
        return inPlace && isSortedBy(outputOrdering(child), order) ? child : undefined;
      },
    }),
};
