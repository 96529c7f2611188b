import type { PlanContext } from "../context.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import { optimize } from "../optimizer/optimizer.ts";
import { createSparkPlan } from "../physical/planner.ts";
import { prepare } from "../physical/preparations/index.ts";
import { type CachedData, useCachedData } from "./cached-data.ts";
import type { PlanningObserver, QueryExecution } from "./query-execution.ts";

/** The phases after analysis. */
export function planAnalyzed(
  analyzed: LogicalPlan,
  context: PlanContext,
  cachedData: CachedData,
  observer?: PlanningObserver,
): Pick<QueryExecution, "optimized" | "sparkPlan" | "executedPlan"> {
  const optimized = optimize(useCachedData(analyzed, cachedData), context, observer?.optimizer);
  const sparkPlan = createSparkPlan(optimized, context, observer?.strategy);
  return { optimized, sparkPlan, executedPlan: prepare(sparkPlan, context, observer?.preparation) };
}
