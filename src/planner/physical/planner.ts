import type { PlanContext } from "../context.ts";
import { notModelled } from "../errors.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import type { StrategyStep } from "../session/query-execution.ts";
import type { PhysicalPlan } from "./plan.ts";
import { aggregation } from "./strategies/aggregation.ts";
import { basicOperators } from "./strategies/basic-operators.ts";
import { fileSourceStrategy } from "./strategies/file-source-strategy.ts";
import { inMemoryScans } from "./strategies/in-memory-scans.ts";
import { joinSelection } from "./strategies/join-selection.ts";
import { logicalQueryStageStrategy } from "./strategies/logical-query-stage-strategy.ts";
import { pythonEvals, sparkScripts } from "./strategies/other-processes.ts";
import { specialLimits } from "./strategies/special-limits.ts";
import type { Planner, Strategy } from "./strategies/strategy.ts";
import { window, windowGroupLimit } from "./strategies/windows.ts";
import { physicalPlans } from "./tree.ts";

/** Spark's order. The first strategy that has an answer wins: no two plans are ever costed against each other. */
export const STRATEGIES: readonly Strategy[] = [
  logicalQueryStageStrategy,
  pythonEvals,
  fileSourceStrategy,
  specialLimits,
  aggregation,
  window,
  windowGroupLimit,
  joinSelection,
  inMemoryScans,
  sparkScripts,
  basicOperators,
];

/** Marks the operators that one strategy made. Their inputs have been marked already. */
function linked(plan: PhysicalPlan, logical: LogicalPlan): PhysicalPlan {
  if (plan.logical) return plan;
  return {
    ...physicalPlans.mapChildren(plan, (child) => linked(child, logical)),
    logical,
    span: plan.span ?? logical.span,
  };
}

/** Picks an operator for each part of an optimized plan. The result still lacks its Exchanges and Sorts. */
export function createSparkPlan(
  root: LogicalPlan,
  context: PlanContext,
  observer?: (step: StrategyStep) => void,
): PhysicalPlan {
  const planner: Planner = {
    context,
    root,
    plan(logical) {
      for (const strategy of STRATEGIES) {
        const answer = strategy.apply(logical, planner);
        if (!answer) continue;
        const physical = linked(answer, logical);
        observer?.({ strategy: strategy.name, logical, physical });
        return physical;
      }
      throw notModelled(`a ${logical.kind} in this place`, logical.span);
    },
  };
  return planner.plan(root);
}
