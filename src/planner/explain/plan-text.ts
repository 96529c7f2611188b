import type { QueryExecution } from "../session/query-execution.ts";
import { statisticsText } from "../statistics/format.ts";
import { statistics } from "../statistics/statistics.ts";
import { formattedText } from "./formatted.ts";
import { logicalText } from "./logical-text.ts";
import { physicalText } from "./physical-text.ts";

export const PLAN_TEXTS = ["parsed", "analyzed", "optimized", "sparkPlan", "physical", "cost", "formatted"] as const;

export type PlanTextName = (typeof PLAN_TEXTS)[number];

/** One of Spark's texts for a query. */
export function planText(execution: QueryExecution, name: PlanTextName = "physical"): string {
  switch (name) {
    case "parsed":
    case "analyzed":
    case "optimized":
      return logicalText(execution[name]);
    case "sparkPlan":
      return physicalText(execution.sparkPlan);
    case "physical":
      return physicalText(execution.executedPlan);
    case "formatted":
      return formattedText(execution.executedPlan);
    case "cost": {
      const tree = logicalText(execution.optimized, (plan) => `, ${statisticsText(statistics(plan))}`);
      return `== Optimized Logical Plan ==\n${tree}`;
    }
  }
}
