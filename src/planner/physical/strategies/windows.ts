import type { Strategy } from "./strategy.ts";

/** One operator computes all the functions that share a PARTITION BY and an ORDER BY. */
export const window: Strategy = {
  name: "Window",
  apply: (plan, planner) => (plan.kind === "Window" ? { ...plan, child: planner.plan(plan.child) } : undefined),
};

/**
 * For `WHERE rank <= n`. A row that is not among the first n of its group within its own partition cannot be among
 * the first n overall, so the partial operator drops it before the shuffle.
 */
export const windowGroupLimit: Strategy = {
  name: "WindowGroupLimit",
  apply(plan, planner) {
    if (plan.kind !== "WindowGroupLimit") return undefined;
    return { ...plan, phase: "Final", child: { ...plan, phase: "Partial", child: planner.plan(plan.child) } };
  },
};
