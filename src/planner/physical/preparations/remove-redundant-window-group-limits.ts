import type { Rule } from "../../tree/rules.ts";
import type { PhysicalPlan } from "../plan.ts";
import { physicalPlans } from "../tree.ts";

/** A partial WindowGroupLimit is there to shrink a shuffle. Where none was added above it, it only repeats work. */
export const removeRedundantWindowGroupLimits: Rule<PhysicalPlan> = {
  name: "RemoveRedundantWindowGroupLimits",
  apply: (plan) =>
    physicalPlans.transformDown(plan, {
      WindowGroupLimit: (limit) =>
        limit.phase === "Final" && limit.child.kind === "WindowGroupLimit" && limit.child.phase === "Partial"
          ? { ...limit, child: limit.child.child }
          : undefined,
    }),
};
