import { foldable } from "../../expressions/properties.ts";
import { topDown } from "../rule.ts";

/** Constant keys send every row to the same partition, so one partition is enough. */
export const optimizeRepartition = topDown("OptimizeRepartition", {
  RepartitionByExpression: (plan) =>
    plan.count === undefined && plan.keys.length > 0 && plan.keys.every(foldable) ? { ...plan, count: 1 } : undefined,
});
