import type { PlanContext } from "../context.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import { type RuleObserver, runBatches } from "../tree/rules.ts";
import { FINISH_ANALYSIS, OPTIMIZATIONS } from "./batches.ts";
import { refuseUnmodelled } from "./refuse-unmodelled.ts";
import type { OptimizerContext, Scope } from "./rule.ts";

function contextFor(scope: Scope, context: PlanContext): OptimizerContext {
  return {
    ...context,
    scope,
    minedConditions: new Set(),
    pushedCtes: new Map(),
    optimizeSubquery: (plan, inner) => runBatches(plan, OPTIMIZATIONS, contextFor(inner, context)),
  };
}

/** Rewrites an analyzed plan into a cheaper one with the same result. The observer sees the main query's steps. */
export function optimize(plan: LogicalPlan, context: PlanContext, observer?: RuleObserver<LogicalPlan>): LogicalPlan {
  refuseUnmodelled(plan);
  return runBatches(plan, [...FINISH_ANALYSIS, ...OPTIMIZATIONS], contextFor("query", context), observer);
}
