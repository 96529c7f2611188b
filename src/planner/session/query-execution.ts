import type { DroppedHint, PlanContext } from "../context.ts";
import type { LogicalPlan } from "../logical/plan.ts";
import type { PhysicalPlan } from "../physical/plan.ts";
import type { RuleObserver } from "../tree/rules.ts";

/** One query at each phase of Spark's pipeline. */
export interface QueryExecution {
  /** The settings and catalog as the script left them. */
  readonly context: PlanContext;
  readonly parsed: LogicalPlan;
  readonly analyzed: LogicalPlan;
  readonly optimized: LogicalPlan;
  /** What the strategies chose, before any Exchange or Sort is added. */
  readonly sparkPlan: PhysicalPlan;
  /** After the preparation rules: what EXPLAIN prints. */
  readonly executedPlan: PhysicalPlan;
  readonly droppedHints: readonly DroppedHint[];
}

/** A strategy that planned a logical node. */
export interface StrategyStep {
  readonly strategy: string;
  readonly logical: LogicalPlan;
  readonly physical: PhysicalPlan;
}

/** Told of each step that changes the main query's plan. */
export interface PlanningObserver {
  readonly optimizer?: RuleObserver<LogicalPlan>;
  readonly strategy?: (step: StrategyStep) => void;
  readonly preparation?: RuleObserver<PhysicalPlan>;
}
